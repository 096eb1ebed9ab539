package api

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"reflect"
	"sync/atomic"
	"time"

	"tanda/backend/keeping"
	"tanda/backend/shop"
)

// PickedBackup is a backup that passed its checks, and awaits her word.
type PickedBackup struct {
	Name string `json:"name"` // empty if she cancelled the dialog
	keeping.Contents
}

// RestoreDone is a finished restore. The page must be loaded again.
type RestoreDone struct {
	Notes []string `json:"notes"`
}

// backupSource opens a picked backup. The page never names a path.
type backupSource func() (file keeping.File, release func(), err error)

type backupRoutes struct {
	saver
	picked atomic.Pointer[backupSource]
}

func (b *backupRoutes) register(r routes) {
	handleSaving(r, "backup/save", b.saver, inOwn(b.folders, b.prepare))
	handle(r, "backup/choose", b.choose)
	r["backup/upload"] = route{reflect.TypeFor[Upload](), reflect.TypeFor[PickedBackup](), b.upload}
	handle(r, "backup/dismiss", b.dismiss)
	handle(r, "backup/restore", b.restore)
}

func (b *backupRoutes) prepare(ctx context.Context, own *folder, _ None) (document, error) {
	name := b.preferences.language().Say("backup.file", shop.Facts{"Date": own.db.Now().Format(time.DateOnly)})
	return document{name + keeping.Extension, func(w io.Writer) error {
		_, err := keeping.Backup(ctx, own.db, w)
		return err
	}}, nil
}

func (b *backupRoutes) choose(ctx context.Context, _ None) (PickedBackup, error) {
	if b.desktop == nil {
		return PickedBackup{}, badRequest("backup/choose")
	}
	say := b.preferences.language().Say
	paths, err := b.desktop.ChooseFiles(say("backup.choose", nil), say("backup.kind", nil), []string{"*" + keeping.Extension, "*.db"})
	if len(paths) == 0 {
		return PickedBackup{}, err
	}
	return b.pick(ctx, func() (keeping.File, func(), error) { return keeping.OpenFile(paths[0]) })
}

func (b *backupRoutes) upload(call *http.Request) (any, error) {
	name, content, err := readUpload(call, b.desktop)
	if err != nil {
		return nil, err
	}
	file := keeping.File{SectionReader: io.NewSectionReader(bytes.NewReader(content), 0, int64(len(content))), Name: name}
	return b.pick(call.Context(), func() (keeping.File, func(), error) { return file, func() {}, nil })
}

func (b *backupRoutes) pick(ctx context.Context, open backupSource) (PickedBackup, error) {
	b.picked.Store(nil)
	file, release, err := open()
	if err != nil {
		return PickedBackup{}, err
	}
	defer release()
	contents, err := keeping.Inspect(ctx, b.folders.path, file)
	if err == nil {
		b.picked.Store(&open)
	}
	return PickedBackup{file.Name, contents}, err
}

func (b *backupRoutes) dismiss(context.Context, None) (None, error) {
	b.picked.Store(nil)
	return None{}, nil
}

func (b *backupRoutes) restore(ctx context.Context, _ None) (RestoreDone, error) {
	open := b.picked.Load()
	if open == nil {
		return RestoreDone{}, shop.Fail(shop.FileMissing, "app.file_gone", nil)
	}
	file, release, err := (*open)()
	if err != nil {
		return RestoreDone{}, err
	}
	defer release()
	restored, err := b.folders.restore(ctx, file)
	if err != nil {
		return RestoreDone{}, err
	}
	b.picked.Store(nil)
	b.folders.leaveSample()
	b.folders.wake()
	return RestoreDone{restored.Notes(b.preferences.language())}, nil
}

// restore closes her data only if it is too damaged to be restored in place.
func (f *folders) restore(ctx context.Context, file keeping.File) (keeping.Restored, error) {
	if own, err := f.hers(); err == nil {
		restored, err := patiently(ctx, own.db, func() (keeping.Restored, error) {
			f.turn.Lock()
			defer f.turn.Unlock()
			return keeping.Restore(ctx, own.db, file)
		})
		if shop.CodeOf(err) != shop.DamagedDatabase {
			return restored, err
		}
		_ = f.close() // it is about to be set aside
	}
	defer f.connect(context.WithoutCancel(ctx))
	return keeping.RestoreFolder(ctx, f.path, file)
}
