package api

import (
	"bytes"
	"context"
	"io"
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

// RestoreDone is a finished restore or fresh start. The page must be loaded again.
type RestoreDone struct {
	Notes []string `json:"notes"`
}

// backupSource opens a picked backup. The page never names a path.
type backupSource func() (file keeping.File, release func(), err error)

type backupRoutes struct {
	saver
	inbox  *inbox
	picked atomic.Pointer[backupSource]
}

func (b *backupRoutes) register(r routes) {
	handleDelivery(r, "backup/save", inOwn(b.folders, b.backUp))
	handle(r, "backup/choose", b.choose)
	handleUpload(r, "backup/upload", b.desktop, b.upload)
	handle(r, "backup/dismiss", b.dismiss)
	handle(r, "backup/restore", b.restore)
	handle(r, "backup/start-over", b.startOver)
}

func (b *backupRoutes) backUp(ctx context.Context, own *folder, _ None) (any, error) {
	name := b.preferences.language().Say("backup.file", shop.Facts{"Date": own.db.Now().Format(time.DateOnly)})
	var written *keeping.Contents // stays nil if she cancels the dialog
	response, err := b.deliver(document{name: name + keeping.Extension, write: func(w io.Writer) error {
		contents, err := keeping.Backup(ctx, own.db, w)
		written = &contents
		return err
	}})
	if err == nil && written != nil {
		keeping.RecordBackup(ctx, own.db, *written)
	}
	return response, err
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

func (b *backupRoutes) upload(ctx context.Context, sent upload) (PickedBackup, error) {
	file := keeping.File{SectionReader: io.NewSectionReader(bytes.NewReader(sent.content), 0, int64(len(sent.content))), Name: sent.name}
	return b.pick(ctx, func() (keeping.File, func(), error) { return file, func() {}, nil })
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
	shown, _ := b.folders.shown()
	wasInSample := b.folders.isSample(shown)
	restored, err := b.folders.restore(ctx, file)
	if err != nil {
		return RestoreDone{}, err
	}
	b.picked.Store(nil)
	if wasInSample {
		leaveSample(b.folders, b.inbox)
	}
	b.folders.wake()
	return RestoreDone{restored.Notes(b.preferences.language())}, nil
}

func (b *backupRoutes) startOver(ctx context.Context, _ None) (RestoreDone, error) {
	var started keeping.StartedOver
	var err error
	if shown, _ := b.folders.shown(); b.folders.isSample(shown) {
		leaveSample(b.folders, b.inbox)
	}
	b.folders.whileClosed(ctx, func() { started, err = keeping.StartOver(ctx, b.folders.path) })
	if err != nil {
		return RestoreDone{}, err
	}
	return RestoreDone{started.Notes(b.preferences.language())}, nil
}

// restore closes her data only if it is too damaged to be restored in place.
func (f *folders) restore(ctx context.Context, file keeping.File) (restored keeping.Restored, err error) {
	if own, err := f.ownFolder(); err == nil {
		restored, err := retryIfBusy(ctx, own.db, func() (keeping.Restored, error) {
			f.labellingMu.Lock()
			defer f.labellingMu.Unlock()
			return keeping.Restore(ctx, own.db, file)
		})
		if shop.CodeOf(err) != shop.DamagedDatabase {
			return restored, err
		}
	}
	f.whileClosed(ctx, func() { restored, err = keeping.RestoreFolder(ctx, f.path, file) })
	return restored, err
}
