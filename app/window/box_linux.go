//go:build (production || dev) && !bindings

package window

/*
#cgo pkg-config: gtk+-3.0
#include <stdlib.h>
#include <gtk/gtk.h>

static void show_error(const char *title, const char *text) {
	if (!gtk_init_check(NULL, NULL)) return;
	GtkWidget *box = gtk_message_dialog_new(NULL, 0, GTK_MESSAGE_ERROR, GTK_BUTTONS_OK, "%s", title);
	gtk_message_dialog_format_secondary_text(GTK_MESSAGE_DIALOG(box), "%s", text);
	gtk_window_set_title(GTK_WINDOW(box), "Tanda");
	gtk_window_set_skip_taskbar_hint(GTK_WINDOW(box), FALSE);
	gtk_dialog_run(GTK_DIALOG(box));
	gtk_widget_destroy(box);
}
*/
import "C"

import (
	"strings"
	"unsafe"
)

// ShowError shows a message box, and waits until it is closed. It needs no window, and with no display does nothing.
func ShowError(title, text string) {
	heading, body := C.CString(title), C.CString(strings.ToValidUTF8(text, "?")) // a file's name can be any bytes
	defer C.free(unsafe.Pointer(heading))
	defer C.free(unsafe.Pointer(body))
	C.show_error(heading, body)
}
