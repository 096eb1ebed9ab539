package kills_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

// shapeScenes kill the imports that do more than add and correct orders, and the rules' labelling.
func shapeScenes(t *testing.T, f sheets) []scene {
	write := func(name string, header []string, rows int, row func(i int) []string) string {
		table := [][]string{header}
		for i := range rows {
			table = append(table, row(i))
		}
		return writeCSV(t, filepath.Join(f.folder, name), time.Hour, table)
	}
	day := func(i int) string { return time.Date(2026, 1, 1+i/4, 0, 0, 0, 0, time.UTC).Format(time.DateOnly) }
	reviews := func(name string, rows int) string {
		return write(name, []string{"Autor", "Fecha", "Estrellas", "Reseña"}, rows, func(i int) []string {
			return []string{fmt.Sprint("Autora ", i), day(i), fmt.Sprint(1 + i%5), fmt.Sprintf("La mesa %d tardó mucho, llamen al %s", i, leaverPhone)}
		})
	}
	sale := func(i int) []string {
		return []string{fmt.Sprint("A", 1000+i), day(i), "Concha", fmt.Sprint(20 + i), fmt.Sprint("Llegó frío el pedido de la mesa ", i)}
	}
	var (
		header     = []string{"Pedido", "Fecha", "Producto", "Total", "Comentario"}
		sales      = importing(write("ventas.csv", header, 160, sale))
		fewerSales = write("menos.csv", header, 140, func(i int) []string { return sale(i + min(i/70, 1)*20) })
		byBranch   = write("sucursales.csv", slices.Concat(header, []string{"Sucursal"}), 200, func(i int) []string {
			return append(sale(i), []string{"Roma", "Centro"}[i%2])
		})
	)
	return []scene{
		{name: "reviews", set: after(importing(reviews("reseñas.csv", 80))), work: importing(reviews("más reseñas.csv", 200)), resumable: true},
		{name: "branches", set: after(sales), work: importing(byBranch), resumable: true},
		{name: "removal", set: after(sales), work: importing(fewerSales, "--absent", "remove"), resumable: true},
		{name: "rules", set: after(sales), work: []string{"classify", "--local"}, finish: after([]string{"tick"})},
	}
}
