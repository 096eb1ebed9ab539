package sample

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
)

func (b Bakery) headers() []string {
	headers := []string{"Pedido", "Fecha", "Canal", "Producto", "Cantidad", "Total", "Teléfono", "Comentario"}
	if b.Detailed {
		return append(headers, "Calificación", "Sucursal")
	}
	return headers
}

// WriteCSV writes the orders in UTF-8, with commas and ISO dates.
func (b Bakery) WriteCSV(w io.Writer) error {
	out := csv.NewWriter(w)
	if err := out.Write(b.headers()); err != nil {
		return err
	}
	for o := range b.Orders() {
		record := []string{o.ID, o.At.Format("2006-01-02 15:04"), o.Channel, o.Product, strconv.Itoa(o.Quantity), o.pesos(), o.Phone, o.Comment}
		if b.Detailed {
			record = append(record, o.rating(), o.Branch)
		}
		if err := out.Write(record); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

func (o Order) pesos() string { return fmt.Sprintf("%d.%02d", o.TotalCents/100, o.TotalCents%100) }

func (o Order) rating() string {
	if o.Stars == 0 {
		return ""
	}
	return strconv.Itoa(o.Stars)
}
