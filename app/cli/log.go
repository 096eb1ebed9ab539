package cli

import (
	"errors"
	"io"
	"log/slog"
	"os"
	"path/filepath"

	"tanda/backend/shop"
	"tanda/backend/words"
)

// newLog returns a log that holds no phone or e-mail address.
func newLog(w io.Writer) *slog.Logger {
	return slog.New(slog.NewTextHandler(w, &slog.HandlerOptions{ReplaceAttr: redactAttr}))
}

func redactAttr(_ []string, attr slog.Attr) slog.Attr {
	if attr.Key == slog.TimeKey {
		return attr
	}
	text := attr.Value.String()
	if err, isError := attr.Value.Any().(error); isError {
		text = withoutFacts(err)
	}
	return slog.String(attr.Key, words.Redact(text))
}

// withoutFacts leaves out the facts of an error. They can quote her sheet, and erasing a customer does not reach a log.
func withoutFacts(err error) string {
	coded, isCoded := errors.AsType[*shop.Error](err)
	switch {
	case !isCoded:
		return err.Error()
	case coded.Cause == nil:
		return coded.Message
	}
	return coded.Message + ": " + withoutFacts(coded.Cause)
}

// maxLogBytes is the size at which a log takes the place of the one before it.
const maxLogBytes = 256 << 10

// logFile is open only while a line is written, so it exists only after a failure, and two processes can share it.
type logFile struct{ path string }

func (l logFile) Write(line []byte) (int, error) {
	if err := os.MkdirAll(filepath.Dir(l.path), 0o700); err != nil {
		return 0, err
	}
	if info, err := os.Stat(l.path); err == nil && info.Size() >= maxLogBytes {
		_ = os.Rename(l.path, l.path+".old") // on Windows it fails while she has it open, and the next line tries again
	}
	file, err := os.OpenFile(l.path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return 0, err
	}
	written, err := file.Write(line)
	return written, errors.Join(err, file.Close())
}
