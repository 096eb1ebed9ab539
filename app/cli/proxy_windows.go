package cli

import (
	"os"

	"github.com/mattn/go-ieproxy"
)

// Go knows only the proxy of the environment, and reads it once, so that of Windows is put there first.
// A proxy script is not followed: Windows would search her network for one at every call, and show it her sheets' links.
func init() {
	if os.Getenv("HTTPS_PROXY") == "" {
		ieproxy.OverrideEnvWithStaticProxy()
	}
}
