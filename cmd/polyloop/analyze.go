package main

import (
	"github.com/spf13/cobra"

	"github.com/polyloop/polyloop/internal/report"
)

func newAnalyze() *cobra.Command {
	return reporting(&cobra.Command{
		Use:     "analyze [flags] FILE... [-- COMPILER-ARGUMENT...]",
		Aliases: []string{"analyse"},
		Short:   "Give each loop a verdict, or the reason why it has none",
		Long:    "Give each loop a verdict, or the reason why it has none. JSON also holds the models." + inputHelp,
		Example: `  polyloop analyze kernel.c
  polyloop analyze --format json a.c b.c -- -Iinclude -DN=100`,
	}, report.Analyze)
}
