package dev.pawnpaths.local;

import java.io.IOException;
import java.net.BindException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.eclipse.jetty.http.UriCompliance;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/**
 * Puts a {@link LocalGateway} on a port. Jetty holds no thread for a client that stalls, as the
 * JDK's own server does, so a few bad connections cannot shut everyone else out.
 */
public final class Server implements AutoCloseable {
  private static final int THREADS = 16;

  /**
   * A browser opens up to six. At this limit, connections that are idle for a moment are closed.
   */
  private static final int MAX_CONNECTIONS = 4000;

  private static final int CROWDED_IDLE_MILLIS = 2000;

  private static final byte[] LOOPBACK = {127, 0, 0, 1};
  private static final byte[] ALL = {0, 0, 0, 0};

  private final LocalGateway gateway;
  private volatile InetAddress host;
  private final Handler.Sequence handlers;
  private final org.eclipse.jetty.server.Server jetty;
  private final ServerConnector connector;

  /** On a port that only this machine can reach. Port 0 takes any free port. */
  public Server(LocalGateway gateway, int port) throws IOException {
    this(gateway, InetAddress.getByAddress(LOOPBACK), port);
  }

  Server(LocalGateway gateway, InetAddress host, int port) throws IOException {
    this.gateway = gateway;
    this.host = host;
    jetty = new org.eclipse.jetty.server.Server(new QueuedThreadPool(THREADS));
    HttpConfiguration http = new HttpConfiguration();
    http.setSendServerVersion(false);
    // The gateway's own limit is lower, and its refusal is the one to give.
    http.setRequestHeaderSize(2 * LocalGateway.MAX_HEAD_BYTES);
    // A path only chooses a route, and never a file.
    http.setUriCompliance(UriCompliance.UNSAFE);
    connector = new ServerConnector(jetty, 1, 1, new HttpConnectionFactory(http));
    connector.setHost(host.getHostAddress());
    connector.setPort(port);
    connector.setAcceptQueueSize(1024);
    connector.setIdleTimeout(TimeUnit.SECONDS.toMillis(Exchanges.KEEP_ALIVE_SECONDS + 5));
    jetty.addConnector(connector);
    NetworkConnectionLimit limit = new NetworkConnectionLimit(MAX_CONNECTIONS, jetty);
    limit.setEndPointIdleTimeout(CROWDED_IDLE_MILLIS);
    jetty.addBean(limit);
    handlers = new Handler.Sequence(true, List.of(new Exchanges(gateway)));
    jetty.setHandler(handlers);
    try {
      connector.open();
      connector.setPort(connector.getLocalPort());
      jetty.start();
    } catch (Exception e) {
      throw e.getCause() instanceof BindException refused ? refused : new IOException(e);
    }
  }

  /** With no slash at the end. */
  public String url() {
    return url(host.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : host);
  }

  private String url(InetAddress address) {
    String name = address.getHostAddress();
    return "http://"
        + (name.contains(":") ? "[" + name + "]" : name)
        + ":"
        + connector.getPort()
        + root();
  }

  /** The path of the site, with no slash at its end. */
  String root() {
    return gateway.stage().equals(LocalGateway.DEFAULT_STAGE) ? "" : "/" + gateway.stage();
  }

  /**
   * What other computers can open, with the addresses of private networks first. None while they
   * are kept out.
   */
  List<String> roomUrls() throws IOException {
    InetAddress own = host;
    return (own.isAnyLocalAddress() ? networkAddresses() : Stream.of(own))
        .filter(each -> !each.isLoopbackAddress())
        .map(this::url)
        .toList();
  }

  private static Stream<InetAddress> networkAddresses() throws IOException {
    List<InetAddress> all = new ArrayList<>();
    for (NetworkInterface network : NetworkInterface.networkInterfaces().toList()) {
      if (network.isUp()) {
        network.inetAddresses().forEach(all::add);
      }
    }
    return all.stream()
        .filter(each -> each instanceof Inet4Address && !each.isLinkLocalAddress())
        .sorted(Comparator.comparing(each -> !each.isSiteLocalAddress()));
  }

  /**
   * Lets the local network in, or shuts it out and ends its connections. If it throws, the network
   * is shut out.
   */
  synchronized void letRoomIn(boolean isIn) throws IOException {
    try {
      listen(isIn ? ALL : LOOPBACK);
    } catch (IOException taken) {
      listen(LOOPBACK);
      throw taken;
    }
  }

  private void listen(byte[] own) throws IOException {
    InetAddress address = InetAddress.getByAddress(own);
    try {
      connector.stop();
      connector.setHost(address.getHostAddress());
      connector.start();
      host = address;
    } catch (Exception e) {
      throw new IOException(e);
    }
  }

  /** It sees each request before the gateway does, and stops with the server. */
  void putFirst(Handler handler) throws IOException {
    try {
      handler.setServer(jetty);
      handler.start();
    } catch (Exception e) {
      throw new IOException(e);
    }
    handlers.setHandlers(
        Stream.concat(Stream.of(handler), handlers.getHandlers().stream()).toList());
    handlers.manage(handler);
  }

  @Override
  public void close() {
    try {
      jetty.stop();
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }
}
