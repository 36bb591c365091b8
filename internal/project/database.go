// Package project reads a build's compile_commands.json.
package project

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"

	"github.com/polyloop/polyloop/internal/compiler"
	"github.com/polyloop/polyloop/internal/input"
)

const databaseName = "compile_commands.json"

// A Source is a file of the project. Its paths are absolute.
type Source struct {
	compiler.Unit
	Language compiler.Language
	// Fault says why the file cannot be compiled, if that is known already.
	Fault error
}

type entry struct {
	Directory string   `json:"directory"`
	File      string   `json:"file"`
	Command   string   `json:"command"`
	Arguments []string `json:"arguments"`
}

var errLanguage = errors.New("its entry is not for C, C++ or Fortran")

// Load returns the sources of the database at path, or in the directory path.
// With files it returns those, in their order, and otherwise all in a known
// language, sorted by name. Each comes once, with the command of its first entry.
func Load(path string, files []string) ([]Source, error) {
	if info, err := os.Stat(path); err != nil || info.IsDir() {
		if filepath.Ext(path) != ".json" || err == nil {
			path = filepath.Join(path, databaseName)
		}
	}
	entries, err := read(path)
	if err != nil {
		return nil, err
	}
	home, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	var sources []Source
	known := map[string]Source{}
	for i, e := range entries {
		if e.File == "" {
			sources = append(sources, Source{Fault: fmt.Errorf(`%s: entry %d has no "file"`, path, i+1)})
			continue
		}
		e.Directory = resolve(home, e.Directory)
		e.File = resolve(e.Directory, e.File)
		key := identity(e.File)
		if _, twice := known[key]; !twice {
			known[key] = e.source()
			sources = append(sources, known[key])
		}
	}
	if len(files) > 0 {
		return choose(known, files, path), nil
	}
	sources = slices.DeleteFunc(sources, func(s Source) bool { return errors.Is(s.Fault, errLanguage) })
	if len(sources) == 0 {
		return nil, fmt.Errorf("%s: no entry is for C, C++ or Fortran", path)
	}
	slices.SortStableFunc(sources, func(a, b Source) int { return strings.Compare(a.File, b.File) })
	return sources, nil
}

func choose(known map[string]Source, files []string, database string) []Source {
	var sources []Source
	seen := map[string]bool{}
	for _, file := range files {
		key := identity(file)
		s, listed := known[key]
		if !listed {
			s.File, s.Fault = file, fmt.Errorf("%s: no entry in %s", file, database)
		}
		if !seen[key] {
			seen[key], sources = true, append(sources, s)
		}
	}
	return sources
}

func read(path string) ([]entry, error) {
	text, err := input.Program.File(path)
	if err != nil {
		return nil, fmt.Errorf("%w\nCMake writes this file with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON, and bear does for other builds", err)
	}
	var entries []entry
	err = json.Unmarshal(text, &entries)
	if bad, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fmt.Errorf("%s:%s: %w", path, place(text, bad.Offset), err)
	}
	if bad, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, fmt.Errorf(`%s:%s: unexpected %s; the file is a list of {"directory", "file", "command" or "arguments"}`,
			path, place(text, bad.Offset), bad.Value)
	}
	return entries, err
}

// place returns line:column for the last of the first n bytes.
func place(text []byte, n int64) string {
	before := text[:max(n-1, 0)]
	return fmt.Sprintf("%d:%d", 1+bytes.Count(before, []byte("\n")), len(before)-bytes.LastIndexByte(before, '\n'))
}

func (e entry) source() Source {
	s := Source{Unit: compiler.Unit{File: e.File, Directory: e.Directory}}
	if err := s.adopt(e); err != nil {
		s.Fault = fmt.Errorf("%s: %w", e.File, err)
	}
	return s
}

// adopt takes the language and the arguments from the entry's command.
func (s *Source) adopt(e entry) (err error) {
	words := e.Arguments
	if len(words) == 0 {
		if words, err = shellquote.Split(e.Command); err != nil {
			return fmt.Errorf("its command cannot be split into words: %w", err)
		}
	}
	if len(words) == 0 {
		return errors.New(`its entry has neither "command" nor "arguments"`)
	}
	if words, err = expand(words, e.Directory, nil); err != nil {
		return err
	}
	options := parse(words)
	if s.Language, err = language(e.File, words, options); err != nil {
		return err
	}
	if _, err := os.Stat(e.Directory); err != nil {
		return fmt.Errorf("its directory cannot be entered: %w", err)
	}
	s.Arguments = translate(options, s.Language, e.Directory)
	return nil
}

func resolve(directory, path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(directory, path)
}

// identity is the same for all names of an existing file.
func identity(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}
