package googletest

import "net/http"

// Interceptor stands for the network: it gets every request, and may pass it on to the fake.
type Interceptor func(w http.ResponseWriter, r *http.Request, google http.Handler)

// Intercept puts an interceptor before the fake, or with nil removes it.
func (f *Fake) Intercept(intercept Interceptor) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.intercept = intercept
}

func (f *Fake) intercepted(routes http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		f.mu.Lock()
		intercept := f.intercept
		f.mu.Unlock()
		if intercept == nil {
			routes.ServeHTTP(w, r)
			return
		}
		intercept(w, r, routes)
	}
}
