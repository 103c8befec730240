package dev.pawnpaths.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pawnpaths.input.Languages;
import dev.pawnpaths.lambda.Handler;
import dev.pawnpaths.text.Language;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.BindException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import javax.swing.JOptionPane;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * What a start with no arguments does on a desktop: serves this computer, shows a window, and opens
 * the browser.
 */
final class DoubleClick {
  /** The answer of a jar that already runs, and has shown its window. */
  static final String SHOWN = "pawn-paths";

  /**
   * These are tried in turn, so that the address is the same from one lesson to the next. A test
   * chooses others.
   */
  private static final int FIRST_PORT = Integer.getInteger("pawnpaths.firstPort", 3000);

  private static final int PORTS = 10;
  private static final int WAIT_MILLIS = 3000;

  private DoubleClick() {}

  /** False if there is no desktop, or this Java was built without windows. */
  static boolean hasDesktop() {
    try {
      return GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice() != null;
    } catch (HeadlessException | AWTError | LinkageError none) {
      return false;
    }
  }

  static void start(PrintStream log) {
    Language language = Languages.first(List.of(Locale.getDefault().toLanguageTag()));
    try {
      Server server =
          serve(
              new LocalGateway(
                  new LocalFunction(new Handler(), new ServerLog(log)),
                  LocalGateway.DEFAULT_STAGE));
      if (server != null) {
        CompletableFuture<TeacherWindow> window =
            CompletableFuture.supplyAsync(
                () -> new TeacherWindow(server, language), SwingUtilities::invokeLater);
        Runnable show = () -> SwingUtilities.invokeLater(() -> window.join().show());
        server.putFirst(new OwnComputer(server, show));
        show.run();
      }
    } catch (IOException e) {
      // A double click has no terminal.
      JOptionPane.showMessageDialog(null, language.text("window.failed", e.toString()));
      System.exit(Console.MISUSED);
    }
  }

  /** Null if an earlier double click has one of the ports, and has been asked to show itself. */
  private static @Nullable Server serve(LocalGateway gateway) throws IOException {
    for (int port = FIRST_PORT; port < FIRST_PORT + PORTS; port++) {
      try {
        return new Server(gateway, port);
      } catch (BindException taken) {
        if (showsItself(port)) {
          return null;
        }
      }
    }
    return new Server(gateway, 0);
  }

  private static boolean showsItself(int port) {
    try {
      HttpURLConnection call =
          (HttpURLConnection)
              URI.create("http://127.0.0.1:" + port + "/local/window")
                  .toURL()
                  .openConnection(Proxy.NO_PROXY);
      call.setRequestMethod("POST");
      call.setInstanceFollowRedirects(false);
      call.setConnectTimeout(WAIT_MILLIS);
      call.setReadTimeout(WAIT_MILLIS);
      try (InputStream in = call.getInputStream()) {
        return new String(in.readNBytes(SHOWN.length()), UTF_8).equals(SHOWN);
      }
    } catch (IOException anotherProgram) {
      return false;
    }
  }
}
