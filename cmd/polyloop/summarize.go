package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
)

func newSummarize() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "summarize [flags] FILE [-- COMPILER-ARGUMENT...]",
		Aliases: []string{"summarise"},
		Short:   "Write what the other files of a program need to know of this one",
		Long: `Write a summary file: what each function that FILE exports reads and writes, and
the code of the small ones. With analyze --summaries, each file of a program is
then one action that a build system can spread and cache.

An output file is replaced whole or not at all.` + inputHelp,
		Example: `  polyloop summarize b.c -o b.summary
  polyloop analyze --summaries b.summary kernel.c`,
		Args:                  oneFile,
		DisableFlagsInUseLine: true,
	}
	output := addOutputFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		request, err := newRequest(cmd, args)
		if err != nil {
			return usageError(cmd, err)
		}
		if err := checkOutput(*output, request, nil); err != nil {
			return err
		}
		if isSameFile(*output, request.Inputs[0].Name) {
			return fmt.Errorf("cannot write %s: it is the input; name another output", *output)
		}
		d, err := newDriver(cmd)
		if err != nil {
			return err
		}
		text, err := d.Summarize(cmd.Context(), request, filepath.Dir(*output))
		if err != nil {
			return err
		}
		return writeOutput(cmd.OutOrStdout(), *output, text)
	}
	return cmd
}

func isSameFile(a, b string) bool {
	x, errA := os.Stat(a)
	y, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(x, y)
}
