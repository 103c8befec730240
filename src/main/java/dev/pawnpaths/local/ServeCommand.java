package dev.pawnpaths.local;

import dev.pawnpaths.input.Languages;
import dev.pawnpaths.lambda.Handler;
import dev.pawnpaths.text.Language;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Serve the API and the pages.")
final class ServeCommand implements Callable<Integer> {
  @Option(
      names = "--port",
      paramLabel = "P",
      description = "3000 unless given; 0 takes any free one.")
  private int port = 3000;

  @Option(
      names = "--stage",
      paramLabel = "NAME",
      description = "Serve under /NAME, as a gateway's named stage does.")
  private @Nullable String stage;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description = "127.0.0.1 unless given. 0.0.0.0 lets the whole local network in.")
  private String host = "127.0.0.1";

  private final Console console;

  ServeCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    if (port < 0 || port > 65_535) {
      throw new Console.Misuse("--port " + port + " is not from 0 to 65535.");
    }
    if (stage != null && !stage.matches("[\\w-]++")) {
      throw new Console.Misuse("--stage takes letters, digits, _ and -, not " + stage + ".");
    }
    LocalGateway gateway =
        new LocalGateway(
            new LocalFunction(new Handler(), new ServerLog(console.err())),
            stage == null ? LocalGateway.DEFAULT_STAGE : stage);
    InetAddress address = address();
    try {
      Server server = new Server(gateway, address, port);
      server.putFirst(new OwnComputer(server, null));
      announce(server, address);
    } catch (BindException e) {
      throw new IOException("Port " + port + " is not free. Choose another with --port.", e);
    }
    return Console.OK;
  }

  private InetAddress address() throws IOException {
    try {
      InetAddress address = InetAddress.getByName(host);
      if (address.isAnyLocalAddress()
          || address.isLoopbackAddress()
          || NetworkInterface.getByInetAddress(address) != null) {
        return address;
      }
    } catch (UnknownHostException e) {
      // The same advice fits.
    }
    throw new Console.Misuse(
        "--host " + host + " is not an address of this computer. 0.0.0.0 stands for all of them.");
  }

  private void announce(Server server, InetAddress address) throws IOException {
    console.out().println("Serving " + server.url() + "/");
    if (address.equals(InetAddress.getLoopbackAddress())) {
      return;
    }
    Language language = Languages.first(List.of(Locale.getDefault().toLanguageTag()));
    for (String url : server.roomUrls()) {
      console.out().println(language.text("cli.address", url + "/"));
    }
    console.out().println(language.text("cli.open"));
  }
}
