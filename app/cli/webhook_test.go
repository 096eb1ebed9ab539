package cli_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"

	"tanda/app/cli"
)

//tanda:race
func TestListenReceivesUntilTheWebhookIsTurnedOff(t *testing.T) {
	t.Setenv("TANDA_DATA", t.TempDir())
	if text := said("listen"); !strings.Contains(text, "tanda webhook on") {
		t.Errorf("while off: %q", text)
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	hook := printed(t, fmt.Sprint("webhook on --port ", free.Addr().(*net.TCPAddr).Port))[0]
	must(t, free.Close())

	output, stdout := io.Pipe()
	ended := make(chan int)
	go func() {
		status := cli.Run([]string{"listen"}, nil, stdout, io.Discard)
		_ = stdout.Close()
		ended <- status
	}()
	url, err := bufio.NewReader(output).ReadString('\n')
	must(t, err)
	for _, body := range []string{`{"pedido":"A1","total":20}`, `{"pedido":"A1","total":20}`, `{"total":"veinte"}`} {
		request, err := http.NewRequest(http.MethodPost, strings.TrimSpace(url), strings.NewReader(body))
		must(t, err)
		request.SetBasicAuth("", hook["token"].(string))
		reply, err := http.DefaultClient.Do(request)
		must(t, err)
		must(t, reply.Body.Close())
	}
	printed(t, "webhook off")
	if status := <-ended; status != 0 {
		t.Errorf("listen ended with %d", status)
	}

	printed(t, "tick")
	if status := printed(t, "status")[0]; status["total_cents"] != 2000.0 {
		t.Errorf("got %v", status)
	}
	if text := said("webhook"); !strings.Contains(text, "accepted: 1. Repeats absorbed: 1. Waiting: 0. Unreadable: 1") || !strings.Contains(text, "“total”") {
		t.Errorf("got %q", text)
	}
}

func TestTheTokenChangesOnlyWhenSheAsks(t *testing.T) {
	t.Setenv("TANDA_DATA", t.TempDir())
	first := printed(t, "webhook on --port 9000")[0]
	printed(t, "webhook off")
	if again := printed(t, "webhook on")[0]; again["token"] != first["token"] || again["url"] != "http://127.0.0.1:9000/webhook" {
		t.Errorf("got %v after %v", again, first)
	}
	if printed(t, "webhook --new-token")[0]["token"] == first["token"] {
		t.Error("the token was not replaced")
	}
	for command, want := range map[string]string{"webhook on --port 70000": "not a port", "webhook --port 9000": "go with", "webhook maybe": "maybe"} {
		if text := said(command); !strings.Contains(text, want) {
			t.Errorf("%s: %q", command, text)
		}
	}
}
