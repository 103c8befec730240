import { translator } from "../shared/language.js";
import { Site } from "../site/site.js";
import sheet from "./check.css" with { type: "css" };

export const site = new Site("check", sheet, translator("check"));
