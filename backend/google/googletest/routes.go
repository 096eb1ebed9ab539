package googletest

import (
	"encoding/json"
	"mime"
	"net/http"
)

const xlsxType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

func (f *Fake) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /spreadsheets/d/"+ID+"/export", f.exportByLink)
	mux.HandleFunc("GET /spreadsheets/d/e/"+publishedID+"/pub", f.exportByLink)
	mux.HandleFunc("GET /content", f.download)
	mux.HandleFunc("GET /signin", func(w http.ResponseWriter, r *http.Request) { SignInPage(w, r, nil) })
	mux.HandleFunc("POST /token", f.grantToken)
	mux.HandleFunc("GET /drive/v3/files/"+ID, f.forAccount(f.describe))
	mux.HandleFunc("GET /drive/v3/files/"+ID+"/export", f.forAccount(f.exportFromDrive))
	mux.HandleFunc("GET /export-link", f.forAccount(f.download))
	return mux
}

func (f *Fake) state() (access Access, large bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.access, f.large
}

func (f *Fake) exportByLink(w http.ResponseWriter, r *http.Request) {
	switch access, _ := f.state(); {
	case r.FormValue("format") != "xlsx" && r.FormValue("output") != "xlsx":
		refuse(w, http.StatusBadRequest, "badRequest")
	case access == Shared:
		http.Redirect(w, r, "/content", http.StatusTemporaryRedirect)
	case access == Trashed, access == Deleted:
		http.NotFound(w, r)
	default:
		http.Redirect(w, r, "/signin", http.StatusFound)
	}
}

func (f *Fake) forAccount(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		switch access, _ := f.state(); {
		case r.Header.Get("Authorization") != "Bearer "+token:
			refuse(w, http.StatusUnauthorized, "authError")
		case access == Unshared, access == Deleted:
			refuse(w, http.StatusNotFound, "notFound")
		default:
			next(w, r)
		}
	}
}

func (f *Fake) describe(w http.ResponseWriter, _ *http.Request) {
	access, _ := f.state()
	_ = json.NewEncoder(w).Encode(map[string]any{
		"name": Title, "trashed": access == Trashed, "exportLinks": map[string]string{xlsxType: f.URL + "/export-link"},
	})
}

func (f *Fake) exportFromDrive(w http.ResponseWriter, r *http.Request) {
	switch _, large := f.state(); {
	case r.FormValue("mimeType") != xlsxType:
		refuse(w, http.StatusBadRequest, "badRequest")
	case large:
		refuse(w, http.StatusForbidden, "exportSizeLimitExceeded")
	default:
		f.download(w, r)
	}
}

func (f *Fake) download(w http.ResponseWriter, r *http.Request) {
	workbook, fault := f.nextDownload()
	w.Header().Set("Content-Type", xlsxType)
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": Title + ".xlsx"}))
	if fault != nil {
		fault(w, r, workbook)
		return
	}
	_, _ = w.Write(workbook)
}

func (f *Fake) nextDownload() (workbook []byte, fault Fault) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.downloads++
	if len(f.faults) > 0 {
		fault, f.faults = f.faults[0], f.faults[1:]
	}
	return stamped(f.workbook, f.downloads), fault
}
