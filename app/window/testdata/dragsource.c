// A small window that offers one file for dragging, as a file manager would. It exits when the drag ends.
#include <gtk/gtk.h>

static void offer(GtkWidget *widget, GdkDragContext *drag, GtkSelectionData *selection, guint info, guint time, gpointer path) {
	gchar *uris[] = {g_filename_to_uri(path, NULL, NULL), NULL};
	gtk_selection_data_set_uris(selection, uris);
}

int main(int argc, char **argv) {
	gtk_init(&argc, &argv);
	GtkWidget *window = gtk_window_new(GTK_WINDOW_TOPLEVEL);
	GtkWidget *file = gtk_button_new_with_label("file");
	gtk_window_set_title(GTK_WINDOW(window), "drag source");
	gtk_window_set_default_size(GTK_WINDOW(window), 100, 100);
	gtk_window_move(GTK_WINDOW(window), 0, 0);
	gtk_container_add(GTK_CONTAINER(window), file);

	gtk_drag_source_set(file, GDK_BUTTON1_MASK, NULL, 0, GDK_ACTION_COPY);
	gtk_drag_source_add_uri_targets(file);
	g_signal_connect(file, "drag-data-get", G_CALLBACK(offer), argv[1]);
	g_signal_connect(file, "drag-end", G_CALLBACK(gtk_main_quit), NULL);

	gtk_widget_show_all(window);
	gtk_main();
}
