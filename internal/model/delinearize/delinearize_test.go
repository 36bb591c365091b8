package delinearize_test

import (
	"fmt"
	"iter"
	"slices"
	"testing"

	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/internal/model/delinearize"
	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/presburger"
)

// A nest is two loops over unbounded integers, with no data and no products of parameters.
type nest struct {
	e      *presburger.Engine
	domain presburger.Set
}

func (n nest) Space() presburger.Tuple                      { return n.domain.Tuple() }
func (n nest) Algebra() algebra.Algebra                     { return algebra.On(n.e, n.domain) }
func (n nest) OnEntry() algebra.Algebra                     { return n.Algebra() }
func (nest) Known() presburger.Set                          { return presburger.NewSet(presburger.Tuple{}) }
func (nest) IsData(string) bool                             { return false }
func (nest) IsCounter(string) bool                          { return false }
func (nest) Factors(string) []string                        { return nil }
func (nest) Strides() []presburger.Expr                     { return nil }
func (nest) KnownProduct([]string) (presburger.Expr, bool)  { return presburger.Expr{}, false }
func (nest) Fixed(p algebra.Polynomial) presburger.Expr     { return p.Linear.Values()[0] }
func (nest) Typically(algebra.Algebra, presburger.Set) bool { return true }
func (nest) Indices() iter.Seq[affine.Func]                 { return slices.Values([]affine.Func{}) }

func (nest) Contract(_ algebra.Algebra, p algebra.Polynomial, _ presburger.Expr) algebra.Polynomial {
	return p
}

func (nest) Flatten(algebra.Polynomial) (affine.Func, []convert.Assumption, bool) {
	return affine.Func{}, nil, false
}

func (nest) OverDivisions(s presburger.Set) presburger.Set { return s }
func (nest) TrustsData() bool                              { return false }
func (nest) Writes() bool                                  { return false }

func (nest) Somewhere(algebra.Polynomial, presburger.Expr) (affine.Func, []convert.Assumption, bool) {
	return affine.Func{}, nil, false
}

func (n nest) Assume(domain, bad presburger.Set, purpose convert.Purpose) (*convert.Assumption, bool) {
	violated, running := n.e.ParamsOf(n.e.Intersect(domain, bad)), n.e.ParamsOf(domain)
	if n.e.IsEmpty(violated) {
		return nil, true
	}
	return &convert.Assumption{Violated: violated, Running: running, Purpose: purpose}, !n.e.IsSubset(running, violated)
}

// TestRecover holds each shape against its offset, at every instance and for all small
// parameters that meet the assumptions.
func TestRecover(t *testing.T) {
	i, j := presburger.Var(0), presburger.Var(1)
	eight := i.Scale(presburger.NewInt(8))
	for name, c := range map[string]struct {
		columns           string
		timesM, linear    presburger.Expr // the offset is m·timesM + linear
		declared, stepped []int64
		sizes             string
		assumes           bool
	}{
		"proved rows":              {columns: "m", timesM: i, linear: j, sizes: "[m]"},
		"assumed rows":             {columns: "w", timesM: i, linear: j, sizes: "[m]", assumes: true},
		"carried into a next row":  {columns: "m", timesM: i, linear: j.Plus(1), sizes: "[m]"},
		"a shared offset":          {columns: "m", timesM: i, linear: j.Add(presburger.Param("w")), sizes: "[m]"},
		"a step that is proved":    {columns: "8", linear: eight.Add(j).Plus(8), stepped: []int64{1, 8}, sizes: "[8]"},
		"a step is never assumed":  {columns: "w", linear: eight.Add(j), stepped: []int64{1, 8}, sizes: "[]"},
		"a declared length may be": {columns: "w", linear: eight.Add(j), declared: []int64{8}, sizes: "[8]", assumes: true},
	} {
		t.Run(name, func(t *testing.T) {
			domain, err := presburger.ParseSet("[m, w] -> { [i, j] : 0 <= i < 3 and 0 <= j < " + c.columns + " }")
			if err != nil {
				t.Fatal(err)
			}
			err = presburger.Run(t.Context(), 0, func(e *presburger.Engine) {
				n := nest{e, domain}
				offset := n.Algebra().AddTerm(algebra.Polynomial{Linear: affine.Of(c.linear)}, []string{"m"}, affine.Of(c.timesM))
				shape := delinearize.Recover(e, n, delinearize.Array{
					Accesses: []delinearize.Access{{Code: n, Offset: offset, Domain: domain}}, Declared: c.declared, Stepped: c.stepped,
				})
				if got := fmt.Sprint(shape.Sizes); got != c.sizes || len(shape.Lost) > 0 || len(shape.Assumptions) > 0 != c.assumes {
					t.Fatalf("sizes %s, %d lost, %d assumptions", got, len(shape.Lost), len(shape.Assumptions))
				}
				checked := 0
				for k := range int64(10 * 10 * 3 * 10) {
					params := map[string]presburger.Int{"m": presburger.NewInt(k % 10), "w": presburger.NewInt(k / 10 % 10)}
					at := []presburger.Int{presburger.NewInt(k / 100 % 3), presburger.NewInt(k / 300)}
					point := presburger.Point{Coordinates: at, Params: params}
					if !e.Contains(domain, point) || slices.ContainsFunc(shape.Assumptions, func(a delinearize.Assumption) bool {
						return e.Contains(a.Violated, presburger.Point{Params: params})
					}) {
						continue
					}
					checked++
					want := c.timesM.Eval(at, params).Mul(params["m"]).Add(c.linear.Eval(at, params))
					if got, inRows := flatIndex(e, shape, point); !inRows || got.Cmp(want) != 0 {
						t.Fatalf("at %v with %v: element %v, within rows %t; want %v", at, params, got, inRows, want)
					}
				}
				if checked == 0 {
					t.Error("the assumptions leave no instance")
				}
			})
			if err != nil {
				t.Fatal(err)
			}
		})
	}
}

// flatIndex returns the row-major index of the first access, and whether its subscripts lie in their rows.
func flatIndex(e *presburger.Engine, s delinearize.Shape, at presburger.Point) (index presburger.Int, inRows bool) {
	for k, f := range s.Subscripts[0] {
		subscript, defined := f.Eval(e, at)
		if !defined {
			return index, false
		}
		if k > 0 {
			size, column := s.Sizes[k-1].Eval(nil, at.Params), subscript
			if s.RowStarts != nil {
				column = column.Sub(s.RowStarts[k-1].Eval(nil, at.Params))
			}
			if column.Sign() < 0 || column.Cmp(size) >= 0 {
				return index, false
			}
			index = index.Mul(size)
		}
		index = index.Add(subscript)
	}
	return index, true
}
