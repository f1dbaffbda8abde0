//go:build !purego

package kernel

import "testing"

// A module that no host takes would otherwise only make the batches slow.
func TestNodeTakesTheSIMDModule(t *testing.T) {
	if !SIMD128.Supported() || loadModule() == nil {
		t.Error("the module was refused")
	}
	if instantiate(simdModule[:len(simdModule)/2]) != nil {
		t.Error("half a module was taken")
	}
}
