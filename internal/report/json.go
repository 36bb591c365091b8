package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"unicode/utf8"

	"github.com/polyloop/polyloop/internal/terminal"
)

func writeJSON(p *page, functions []function) error {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(document{schema, functions}); err != nil {
		return err
	}
	// The encoder escapes only the controls below the space. The others can stand
	// only inside strings, and each fits four digits.
	text := encoded.Bytes()
	for {
		i := bytes.IndexFunc(text, func(r rune) bool { return r > '~' && terminal.Acts(r) })
		if i < 0 {
			p.Write(text)
			return nil
		}
		r, size := utf8.DecodeRune(text[i:])
		p.Write(fmt.Appendf(text[:i:i], `\u%04x`, r))
		text = text[i+size:]
	}
}
