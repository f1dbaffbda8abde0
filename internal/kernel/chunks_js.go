//go:build !purego

package kernel

import (
	"sync"
	"syscall/js"
	"unsafe"
)

// The SIMD128 kernel is a second WebAssembly module, with a memory of its own.
// A chunk is copied to the start of that, and its answers follow.
const answersAt = chunkFields * int(unsafe.Sizeof(Field{}))

type module struct {
	sync.Mutex
	count, run, sieve js.Value
	fields, answers   js.Value // views of its memory
}

var loadModule = sync.OnceValue(func() *module { return instantiate(simdModule) })

// instantiate returns nil if the host refuses the module. Fields are then played one by one.
func instantiate(binary string) (m *module) {
	defer func() { _ = recover() }() // syscall/js turns an exception into a panic
	wasm, bytes := js.Global().Get("WebAssembly"), js.Global().Get("Uint8Array")
	exports := wasm.Get("Instance").New(wasm.Get("Module").New(toJS(binary))).Get("exports")
	memory := exports.Get("memory").Get("buffer")
	return &module{
		count: exports.Get("countChunkSIMD128"), run: exports.Get("runChunkSIMD128"), sieve: exports.Get("sieveChunkSIMD128"),
		fields: bytes.New(memory), answers: bytes.New(memory, answersAt),
	}
}

// Usable returns the kernels that this build can run on this host, slowest first.
func Usable() []Kernel {
	// A module that only names the vector type is quick to check, so start-up compiles nothing.
	const probe = "\x00asm\x01\x00\x00\x00\x01\x05\x01\x60\x00\x01\x7b"
	if !js.Global().Get("WebAssembly").Call("validate", toJS(probe)).Bool() {
		return []Kernel{Portable}
	}
	return []Kernel{Portable, SIMD128}
}

func toJS(binary string) js.Value {
	bytes := js.Global().Get("Uint8Array").New(len(binary))
	js.CopyBytesToJS(bytes, []byte(binary))
	return bytes
}

func bytesOf[T any](values []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(&values[0])), len(values)*int(unsafe.Sizeof(values[0])))
}

func (k Kernel) countChunk(counts []uint8, fields []Field) bool {
	if k == Portable {
		return countPortable(counts, fields)
	}
	simd := loadModule()
	if simd == nil {
		return false
	}
	simd.Lock()
	defer simd.Unlock()
	js.CopyBytesToJS(simd.fields, bytesOf(fields))
	simd.count.Invoke(answersAt, 0, len(fields))
	js.CopyBytesToGo(counts, simd.answers)
	return true
}

func (k Kernel) runChunk(results []Result, fields []Field) bool {
	if k == Portable {
		return runPortable(results, fields)
	}
	simd := loadModule()
	if simd == nil {
		return false
	}
	simd.Lock()
	defer simd.Unlock()
	js.CopyBytesToJS(simd.fields, bytesOf(fields))
	js.CopyBytesToJS(simd.answers, bytesOf(results))
	simd.run.Invoke(answersAt, 0, len(fields))
	js.CopyBytesToGo(bytesOf(fields), simd.fields)
	js.CopyBytesToGo(bytesOf(results), simd.answers)
	return true
}

func (k Kernel) sieveChunk(s *Sieve) bool {
	if k == Portable || loadModule() == nil {
		return false
	}
	simd, job := loadModule(), bytesOf(unsafe.Slice(&s.job, 1))
	simd.Lock()
	defer simd.Unlock()
	js.CopyBytesToJS(simd.fields, bytesOf(s.starts[:s.n]))
	js.CopyBytesToJS(simd.answers, job)
	simd.sieve.Invoke(answersAt, 0, s.n)
	js.CopyBytesToGo(job, simd.answers)
	return true
}
