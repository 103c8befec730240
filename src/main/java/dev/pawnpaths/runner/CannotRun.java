package dev.pawnpaths.runner;

import dev.pawnpaths.text.Message;

/** Why a program could not be run at all. */
public final class CannotRun extends RuntimeException {
  private final boolean machinesFault;
  private final Message why;

  /** It is the machine's fault if a tool is missing, and the program's if it does not compile. */
  CannotRun(boolean machinesFault, Message why) {
    this.machinesFault = machinesFault;
    this.why = why;
  }

  public boolean isMachinesFault() {
    return machinesFault;
  }

  public Message why() {
    return why;
  }
}
