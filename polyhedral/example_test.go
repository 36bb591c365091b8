package polyhedral_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/polyloop/polyloop/polyhedral"
)

func ExampleAnalyze() {
	text, err := os.ReadFile("../examples/heat.ll")
	if err != nil {
		log.Fatal(err)
	}
	module, err := polyhedral.Read("heat.ll", text)
	if err != nil {
		log.Fatal(err)
	}
	functions, err := polyhedral.Analyze(context.Background(), polyhedral.Options{}, module)
	if err != nil {
		log.Fatal(err)
	}
	for _, loop := range functions[0].Loops {
		fmt.Println("for", loop.Counter, functions[0].Findings[loop].Verdict)
	}
	for _, statement := range functions[0].Regions[0].Scop.Statements {
		for _, access := range statement.Accesses {
			if access.Writes() {
				fmt.Println(statement.At, access.Relation)
			}
		}
	}
	// Output:
	// for t sequential
	// for i parallel
	// heat.c:5 { S0[t, i] -> U[(t + 1) mod 2, i] }
}
