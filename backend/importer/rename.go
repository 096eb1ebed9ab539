package importer

import (
	"context"
	"strings"
	"unicode/utf8"

	"tanda/backend/shop"
)

const maxSourceName = 80

// RenameSource changes the name of a source, and returns the new one as it is stored.
func (im *Importer) RenameSource(ctx context.Context, from, to string) (string, error) {
	name := sourceName(strings.Join(strings.Fields(to), " "))
	if name == "" || utf8.RuneCountInString(name) > maxSourceName {
		return "", shop.Fail(shop.Usage, "places.bad_name", shop.Facts{"Most": maxSourceName})
	}
	sources, err := im.loadSources(ctx)
	if err != nil {
		return "", err
	}
	source := sources.Named(strings.TrimSpace(from))
	if source.ID == 0 {
		return "", shop.Fail(shop.NotFound, "places.unknown_source", shop.Facts{"Source": from})
	}
	for _, other := range sources {
		// The filters would take the two for one.
		if other.ID != source.ID && shop.NameKey([]byte(other.Name)) == shop.NameKey([]byte(name)) {
			return "", shop.Fail(shop.Refused, "places.name_taken", shop.Facts{"Source": other.Name})
		}
	}
	return name, im.db.Imports().RenameSource(ctx, source.ID, name)
}
