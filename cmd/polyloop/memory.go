package main

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// paceCollector lets a small heap grow fivefold between collections, so that a
// typical file needs none, and a large one only twofold. It runs again after each.
func paceCollector() {
	const headroom = 256 << 20
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(int(min(400, max(100, 100*headroom/(1+live[0].Value.Uint64())))))
	runtime.AddCleanup(new([64]byte), func(struct{}) { paceCollector() }, struct{}{})
}
