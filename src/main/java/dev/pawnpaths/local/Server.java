package dev.pawnpaths.local;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.http.UriCompliance;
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

  private final LocalGateway gateway;
  private final InetAddress host;
  private final org.eclipse.jetty.server.Server jetty;
  private final ServerConnector connector;

  /** On a port that only this machine can reach. Port 0 takes any free port. */
  public Server(LocalGateway gateway, int port) throws IOException {
    this(gateway, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port);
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
    jetty.setHandler(new Exchanges(gateway));
    try {
      connector.open();
      jetty.start();
    } catch (Exception e) {
      throw e.getCause() instanceof BindException refused ? refused : new IOException(e);
    }
  }

  /** With no slash at the end. */
  public String url() {
    return url(host.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : host);
  }

  String url(InetAddress address) {
    String name = address.getHostAddress();
    String stage = gateway.stage().equals(LocalGateway.DEFAULT_STAGE) ? "" : "/" + gateway.stage();
    return "http://"
        + (name.contains(":") ? "[" + name + "]" : name)
        + ":"
        + connector.getLocalPort()
        + stage;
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
