package excerpt

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// version changes with the format, and with the meaning of a summary.
const (
	magic   = "polyloop summary "
	version = "1"
)

// A Header starts a summary file.
type Header struct {
	// Directory leads from the summary file to where the names of the sources start.
	Directory string
	// Sources has the file that was summarised, then the headers that gave it code or types.
	Sources []Source
	Index
}

// A Source is a file from which an excerpt was made.
type Source struct {
	Name string
	// SHA256 is empty if the file could not be read.
	SHA256 string
}

// Encode returns a summary file: a line with the version, one with a checksum of the
// rest, the header as a line of JSON, and the content.
func Encode(h Header, content Content) ([]byte, error) {
	line, err := json.Marshal(h)
	rest := slices.Concat(line, []byte("\n"), content)
	return slices.Concat([]byte(magic+version+"\n"+checksum(rest)+"\n"), rest), err
}

// checksum is blind to how lines are indented and ended.
func checksum(text []byte) string {
	sum := sha256.New()
	for line := range bytes.Lines(bytes.TrimSpace(text)) {
		_, _ = sum.Write(bytes.TrimSpace(line)) // a hash does not fail
		_, _ = sum.Write([]byte{'\n'})
	}
	return fmt.Sprintf("sha256 %x", sum.Sum(nil))
}

// IsFile reports whether text starts as a summary file of any version does.
func IsFile(text []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(text), []byte(magic)) }

// Decode is the inverse of [Encode].
func Decode(text []byte) (h Header, content Content, err error) {
	if !IsFile(text) {
		return h, nil, errors.New("this is no summary file; 'polyloop summarize' writes one")
	}
	lines := bytes.SplitN(bytes.ReplaceAll(bytes.TrimSpace(text), []byte("\r\n"), []byte("\n")), []byte("\n"), 3)
	if found := lines[0][len(magic):]; string(found) != version {
		return h, nil, fmt.Errorf("the summary file has version %.20q, and this polyloop reads version %s; write it again", found, version)
	}
	if len(lines) < 3 || string(lines[1]) != checksum(lines[2]) {
		return h, nil, errors.New("the summary file was cut short or changed; write it again")
	}
	line, content, _ := bytes.Cut(lines[2], []byte("\n"))
	if err := json.Unmarshal(line, &h); err != nil {
		return h, nil, fmt.Errorf("line 3: %w", err)
	}
	if len(h.Sources) == 0 {
		return h, nil, errors.New("line 3: the summary file names no source")
	}
	return h, content, nil
}
