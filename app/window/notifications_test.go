//go:build realwindow && linux

package window_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

const notificationService = "org.freedesktop.Notifications"

func TestAnUrgentCommentReachesTheNotificationDaemonOnce(t *testing.T) {
	t.Parallel()
	for name, notice := range map[string]func(*screen){
		"from the window": func(s *screen) { s.launch() },
		"from a command":  func(s *screen) { s.run(s.tanda(), "classify", "--local") },
	} {
		t.Run(name, func(t *testing.T) {
			s := newScreen(t)
			s.startBus()
			s.start(s.command("dunst"))
			s.waitForService(notificationService, true)
			sheet := filepath.Join(s.home, "pedidos.csv")
			rows := "Pedido,Fecha,Producto,Total,Comentario\nA1," + time.Now().Format(time.DateOnly) + ",Concha,22,Había una cucaracha en la bolsa\n"
			if err := os.WriteFile(sheet, []byte(rows), 0o600); err != nil {
				t.Fatal(err)
			}
			s.run(s.tanda(), "import", sheet)

			notice(s)
			s.waitFor("the notification", func() bool { return len(s.notifications()) > 0 })
			s.run(s.tanda(), "tick")
			if shown := s.notifications(); len(shown) != 1 || !strings.Contains(shown[0], "habla de plagas") {
				t.Errorf("want one notification of the pests, and got %q", shown)
			}
		})
	}
}

var notificationBody = regexp.MustCompile(`string "body"\s+variant\s+string "(.*)"`)

// notifications dismisses those on the screen, and returns the bodies of all that were ever shown.
func (s *screen) notifications() (bodies []string) {
	s.t.Helper()
	dunst := func(method string) []byte {
		return s.run("dbus-send", "--print-reply", "--dest="+notificationService, "/org/freedesktop/Notifications", "org.dunstproject.cmd0."+method)
	}
	dunst("NotificationCloseAll")
	for _, match := range notificationBody.FindAllSubmatch(dunst("NotificationListHistory"), -1) {
		bodies = append(bodies, string(match[1]))
	}
	return bodies
}
