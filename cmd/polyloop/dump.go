package main

import (
	"github.com/spf13/cobra"

	"github.com/polyloop/polyloop/internal/report"
)

func newDump() *cobra.Command {
	return reporting(&cobra.Command{
		Use:   "dump [flags] FILE [-- COMPILER-ARGUMENT...]",
		Short: "Print the domain, schedule and accesses of each statement",
		Long:  "Print the domain, schedule and accesses of each statement, in isl's notation." + inputHelp,
		Example: `  polyloop dump kernel.c
  polyloop dump --format polly --function heat kernel.ll
  clang -g -S -emit-llvm -o - kernel.c | polyloop dump -`,
		Args: oneFile,
	}, report.Dump)
}
