/** The handler: from a Lambda event to a request, and from a response to a reply. */
@NullMarked
package dev.pawnpaths.lambda;

import org.jspecify.annotations.NullMarked;
