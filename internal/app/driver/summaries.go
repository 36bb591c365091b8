package driver

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/polyloop/polyloop/internal/pipeline"
	"github.com/polyloop/polyloop/internal/program/excerpt"
	"github.com/polyloop/polyloop/internal/source/input"
	"github.com/polyloop/polyloop/ir"
)

// Summarize returns the summary file of the request's only input, to be kept in a directory.
func (d Driver) Summarize(ctx context.Context, request Request, directory string) ([]byte, error) {
	module, err := d.loadModule(ctx, request)
	if err != nil {
		return nil, err
	}
	in := request.Inputs[0]
	index, content, err := pipeline.Cut(d.Log, module)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", in.Name, err)
	}
	back, _ := filepath.Rel(identity(directory), identity(".")) // without a way, the working directory serves
	return excerpt.Encode(excerpt.Header{Directory: filepath.ToSlash(back), Sources: sourcesOf(in, module), Index: index}, content)
}

// sourcesOf lists the input and, of a source, the project's headers that its debug
// information names. Those of the system, which have absolute names, differ from one machine to the next.
func sourcesOf(in Input, m *ir.Module) (sources []excerpt.Source) {
	if in.Stream != nil {
		return []excerpt.Source{{Name: m.SourceFile}}
	}
	names := []string{filepath.Clean(in.Name)}
	for _, n := range m.Metadata {
		if in.isSource() && n.Kind() == "DIFile" {
			name := filepath.Clean(n.Field("filename").Str())
			if (!filepath.IsAbs(name) || isBelow(filepath.Dir(in.Name), name)) && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	for i, name := range names {
		if sum := checksumOf(name); i == 0 || sum != "" {
			sources = append(sources, excerpt.Source{Name: filepath.ToSlash(name), SHA256: sum})
		}
	}
	return sources
}

func isBelow(directory, name string) bool {
	way, err := filepath.Rel(directory, name)
	return err == nil && filepath.IsLocal(way)
}

// checksumOf returns "" for what is no regular file, or cannot be read.
func checksumOf(name string) string {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	text, err := input.Program.File(name)
	if err != nil {
		return ""
	}
	return fmt.Sprintf("%x", sha256.Sum256(text))
}

// locate returns where a source was summarised, or else its place from the working directory.
func locate(summary string, header excerpt.Header, s excerpt.Source) string {
	if name := filepath.Join(identity(filepath.Dir(summary)), header.Directory, s.Name); !filepath.IsAbs(s.Name) {
		if _, err := os.Stat(name); err == nil {
			return name
		}
	}
	return s.Name
}

// identity gives all names of a file one spelling.
func identity(name string) string {
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		name = resolved
	}
	if absolute, err := filepath.Abs(name); err == nil {
		return absolute
	}
	return name
}

// linkSummaries joins the units with the request's summary files. The summary of a file
// that is among the units is passed over, so every action of a build can take the same list.
func (request Request) linkSummaries(units []unit) (*excerpt.Linked, error) {
	own := map[string]*ir.Module{}
	var files []*excerpt.File
	for _, u := range units {
		if name := identity(u.name); u.module != nil && own[name] == nil {
			own[name], files = u.module, append(files, excerpt.Whole(name, u.module))
		}
	}
	names, err := summaryFiles(request.Summaries)
	faults, seen := []error{err}, map[string]bool{}
	for _, name := range names {
		header, _, err := readSummary(name)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		source := identity(locate(name, header, header.Sources[0]))
		// A file that is named twice counts once. Two summaries of one source may differ in their flags.
		if version := checksumOf(name) + source; own[source] == nil && !seen[version] {
			seen[version], faults = true, append(faults, checkFresh(name, header))
			files = append(files, &excerpt.File{Name: name, Index: header.Index, Read: func() (excerpt.Content, error) {
				_, content, err := readSummary(name)
				return content, err
			}})
		}
	}
	if err := errors.Join(faults...); err != nil {
		return nil, err
	}
	return excerpt.NewProgram(files).Link(own)
}

// summaryExtension marks the summary files in a directory.
const summaryExtension = ".summary"

// summaryFiles replaces each directory by the summary files in and below it.
func summaryFiles(names []string) (files []string, _ error) {
	for _, name := range names {
		if info, err := os.Stat(name); err != nil || !info.IsDir() {
			files = append(files, name)
			continue
		}
		before := len(files)
		// With the separator, a link to a directory is followed.
		err := filepath.WalkDir(name+string(filepath.Separator), func(path string, entry os.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && strings.EqualFold(filepath.Ext(path), summaryExtension) {
				files = append(files, path)
			}
			return err
		})
		if err != nil {
			return nil, unreadable(name, err)
		}
		if len(files) == before {
			return nil, fmt.Errorf("%s: no file in this directory ends in %s", name, summaryExtension)
		}
	}
	slices.Sort(files)
	return slices.Compact(files), nil
}

func readSummary(name string) (header excerpt.Header, content excerpt.Content, err error) {
	text, err := input.Program.File(name)
	if err == nil {
		header, content, err = excerpt.Decode(text)
	}
	if err != nil {
		return header, nil, unreadable(name, err)
	}
	return header, content, nil
}

// checkFresh passes over the sources that are not there, as in the sandbox of a build.
func checkFresh(name string, header excerpt.Header) error {
	for _, s := range header.Sources {
		if now := checksumOf(locate(name, header, s)); s.SHA256 != "" && now != "" && now != s.SHA256 {
			return fmt.Errorf("%s: the summary file is stale, since %q has changed; write it again", name, s.Name)
		}
	}
	return nil
}
