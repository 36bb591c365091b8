package server

import "testing"

func TestRacesAnswersWithVerdicts(t *testing.T) {
	url := start(t, compiling(t, "k.c", 1<<30))
	source := "void shift(double *a) {\n#pragma omp parallel for\n  for (int i = 0; i < 8; i++)\n    a[i] = a[i + 1];\n}\n"
	send(t, url, "POST /v1/races?name=k.c", source).expect(t, 200, "", `"verdict": "race"`)
	send(t, url, "POST /v1/races?name=k.c&format=text", source).expect(t, 200, "", "k.c:2: parallel for: race\n")
}
