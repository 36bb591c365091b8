package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2/maybe"
	"github.com/spf13/cobra"
)

func newSimplify() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "simplify [flags] FILE [-- COMPILER-ARGUMENT...]",
		Short: "Fold constants and identities, and write the LLVM IR",
		Long: `Apply the folding rules to each function until none applies, remove what is
dead, and write the module as LLVM text. An output file is replaced whole or not
at all, and may be the input.` + inputHelp,
		Example: `  polyloop simplify kernel.ll -o folded.ll
  polyloop simplify --stats kernel.ll`,
		Args:                  oneFile,
		DisableFlagsInUseLine: true,
	}
	output := cmd.Flags().StringP("output", "o", "-", "write to `FILE`; - is standard output")
	stats := cmd.Flags().Bool("stats", false, "print how often each rule applied, on standard error")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		request, err := newRequest(cmd, args)
		if err == nil && *output == "" {
			err = errors.New("-o takes a file, and got an empty name")
		}
		if err != nil {
			return usageError(cmd, err)
		}
		d, err := newDriver(cmd)
		if err != nil {
			return err
		}
		text, counts, err := d.Simplify(cmd.Context(), request)
		if err != nil {
			return err
		}
		if err := writeOutput(cmd.OutOrStdout(), *output, text); err != nil || !*stats {
			return err
		}
		for _, c := range counts {
			cmd.PrintErrf("%7d %s\n", c.Count, c.Rule)
		}
		return nil
	}
	return cmd
}

// writeOutput writes text where -o says.
func writeOutput(stdout io.Writer, name string, text []byte) error {
	if name == "-" {
		_, err := stdout.Write(text)
		return err
	}
	err := replaceFile(name, text)
	if err == nil {
		return nil
	}
	// Outer errors name system calls and temporary files.
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return fmt.Errorf("cannot write %s: %w", name, err)
}

// replaceFile replaces a regular file atomically, through any links and with its
// permissions. Devices and pipes are written in place.
func replaceFile(name string, text []byte) error {
	const permissions = 0o666 // of a new file, before the umask
	info, err := os.Stat(name)
	if err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(name, text, permissions)
	}
	if _, err := os.Lstat(name); err == nil {
		if name, err = filepath.EvalSymlinks(name); err != nil {
			return err
		}
	}
	return maybe.WriteFile(name, text, permissions)
}
