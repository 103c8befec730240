package dev.pawnpaths.local;

import dev.pawnpaths.text.Language;
import java.awt.Component;
import java.awt.Desktop;
import java.awt.Font;
import java.awt.Frame;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;

/**
 * The one window of a double click. Closing it ends the program. Only Swing's thread may use this
 * class.
 */
final class TeacherWindow {
  private static final float TEXT_SIZE = 16;

  /** The share of the screen's width that the classroom's address takes. */
  private static final float ADDRESS_WIDTH = 0.7f;

  /** More addresses of that size would not fit its height. */
  private static final int MAX_LARGE = 2;

  private final Server server;
  private final Language language;
  private final JFrame frame;
  private final JCheckBox isRoomIn;
  private final Box room = Box.createVerticalBox();
  private final JLabel trouble = new JLabel();
  private final Font font;

  TeacherWindow(Server server, Language language) {
    this.server = server;
    this.language = language;
    font = fontFor(language.text("window.anyone"));
    frame = new JFrame(language.text("window.title"));
    frame.setDefaultCloseOperation(WindowConstants.EXIT_ON_CLOSE);
    JButton open = new JButton(language.text("window.open"));
    open.addActionListener(press -> browse());
    isRoomIn = new JCheckBox(language.text("window.room"));
    isRoomIn.addActionListener(press -> switchRoom());
    Box all = Box.createVerticalBox();
    all.setBorder(BorderFactory.createEmptyBorder(12, 20, 12, 20));
    for (JComponent each :
        List.of(
            label("window.running"),
            address(server.url() + "/", TEXT_SIZE),
            sized(open),
            sized(trouble),
            sized(isRoomIn),
            room,
            label("window.close"))) {
      each.setAlignmentX(Component.LEFT_ALIGNMENT);
      all.add(each);
      all.add(Box.createVerticalStrut(6));
    }
    frame.add(all);
    fit();
    frame.getRootPane().setDefaultButton(open);
  }

  /** Brings the window to the front, and opens the browser. */
  void show() {
    frame.setVisible(true);
    frame.setState(Frame.NORMAL);
    frame.toFront();
    browse();
  }

  private void browse() {
    // Some systems answer only when the browser has started.
    ForkJoinPool.commonPool()
        .execute(
            () -> {
              try {
                Desktop.getDesktop().browse(URI.create(server.url() + "/?lang=" + language));
              } catch (IOException | UnsupportedOperationException noBrowser) {
                SwingUtilities.invokeLater(
                    () -> {
                      trouble.setText(language.text("window.noBrowser"));
                      fit();
                    });
              }
            });
  }

  private void switchRoom() {
    room.removeAll();
    try {
      server.letRoomIn(isRoomIn.isSelected());
      List<String> urls = server.roomUrls();
      if (isRoomIn.isSelected()) {
        room.add(
            label(
                urls.isEmpty()
                    ? "window.noNetwork"
                    : urls.size() == 1 ? "window.address" : "window.addresses"));
        urls.forEach(url -> room.add(projected(url, Math.min(1, (float) MAX_LARGE / urls.size()))));
        room.add(label("window.anyone"));
      }
    } catch (IOException taken) {
      isRoomIn.setSelected(false);
      room.add(label("window.roomFailed"));
    }
    fit();
  }

  private void fit() {
    frame.pack();
    frame.setLocationRelativeTo(null);
  }

  private JLabel label(String key) {
    return sized(new JLabel(language.text(key)));
  }

  private JTextField projected(String url, float scale) {
    float trial = 100;
    int width = address(url, trial).getPreferredSize().width;
    return address(
        url,
        scale * trial * ADDRESS_WIDTH * frame.getGraphicsConfiguration().getBounds().width / width);
  }

  /** Unlike a label, it can be copied. */
  private static JTextField address(String url, float size) {
    JTextField field = new JTextField(url);
    field.setEditable(false);
    field.setBorder(BorderFactory.createEmptyBorder(2, 0, 2, 4));
    field.setFont(new Font(Font.DIALOG, Font.BOLD, Math.round(size)));
    field.setAlignmentX(Component.LEFT_ALIGNMENT);
    return field;
  }

  private <T extends JComponent> T sized(T component) {
    component.setFont(font);
    return component;
  }

  /** Java's own font, unless that lacks the language's characters and another has them. */
  private static Font fontFor(String text) {
    Font own = new Font(Font.DIALOG, Font.PLAIN, 1);
    return (own.canDisplayUpTo(text) < 0
            ? own
            : Stream.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getAllFonts())
                .filter(each -> each.canDisplayUpTo(text) < 0)
                .findFirst()
                .orElse(own))
        .deriveFont(TEXT_SIZE);
  }
}
