package shop

import (
	"errors"
	"fmt"
)

// Code names a kind of failure for programs. Codes are a public interface: add, never rename.
type Code string

// Failures of a file.
const (
	DamagedFile     Code = "damaged_file"
	UnsupportedFile Code = "unsupported_file"
	PasswordNeeded  Code = "password_needed"
	TooLarge        Code = "too_large"
	FileChanged     Code = "file_changed"
	FileMissing     Code = "file_missing"
)

// Questions that only the owner can answer.
const (
	AmbiguousDates   Code = "ambiguous_dates"
	AmbiguousAmounts Code = "ambiguous_amounts"
	ColumnsNeeded    Code = "columns_needed"
	IDsReused        Code = "ids_reused"
	YearNeeded       Code = "year_needed"
	InDoubt          Code = "in_doubt"
	UnknownSource    Code = "unknown_source"
	OlderFile        Code = "older_file"
	RowsMissing      Code = "rows_missing"
	Restored         Code = "restored"
	UnfinishedImport Code = "unfinished_import"
	ConsentNeeded    Code = "consent_needed"
)

// Failures of the data folder.
const (
	Busy            Code = "busy"
	NewerDatabase   Code = "newer_database"
	DamagedDatabase Code = "damaged_database"
	DiskFull        Code = "disk_full"
	CannotWrite     Code = "cannot_write"
	CheckFailed     Code = "check_failed"
)

// Failures on the way to Claude.
const (
	OverBudget     Code = "over_budget"
	NoKey          Code = "no_key"
	BadKey         Code = "bad_key"
	NoCredit       Code = "no_credit"
	NoNetwork      Code = "no_network"
	ServiceFailed  Code = "service_failed"
	UncertainBatch Code = "uncertain_batch"
)

// Failures on the way to a Google Sheet, besides NoNetwork, ServiceFailed and TooLarge.
const (
	BadLink         Code = "bad_link"
	NotShared       Code = "not_shared"
	SheetMissing    Code = "sheet_missing"
	BadAccount      Code = "bad_account"
	RateLimited     Code = "rate_limited"
	DownloadCut     Code = "download_cut"
	TimedOut        Code = "timed_out"
	UnexpectedReply Code = "unexpected_reply"
)

// Failures of the system's scheduler.
const (
	NoScheduler     Code = "no_scheduler"
	SchedulerFailed Code = "scheduler_failed"
)

// Failures of a request.
const (
	Usage    Code = "usage"
	NotFound Code = "not_found"
	Refused  Code = "refused"
	NoWindow Code = "no_window"
	Internal Code = "internal"
)

// Facts fill the gaps of a message. They reach screens and logs, so they never hold a phone.
type Facts map[string]any

// Error is a failure that the owner can act on. Package words puts it in her language.
type Error struct {
	Code    Code
	Message string // an id in package words
	Facts   Facts
	Cause   error
}

// Fail makes an Error. Facts may be nil.
func Fail(code Code, message string, facts Facts) *Error {
	return &Error{Code: code, Message: message, Facts: facts}
}

// Because records the failure underneath.
func (e *Error) Because(cause error) *Error {
	e.Cause = cause
	return e
}

func (e *Error) Error() string {
	if e.Cause != nil {
		return fmt.Sprintf("%s %v: %v", e.Message, e.Facts, e.Cause)
	}
	return fmt.Sprintf("%s %v", e.Message, e.Facts)
}

func (e *Error) Unwrap() error { return e.Cause }

// CodeOf returns the code of err: none for nil, and Internal for a failure that nobody foresaw.
func CodeOf(err error) Code {
	if err == nil {
		return ""
	}
	if coded, ok := errors.AsType[*Error](err); ok {
		return coded.Code
	}
	return Internal
}
