package compat

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// wording names the fields that hold sentences, which may be reworded.
var wording = []string{"message", "explanation", "stderr", "compiler"}

// identity names the fields whose values count even where only the shape does.
var identity = []string{"verdict", "id", "code", "seed"}

// compareJSONLines says how one text of JSON lines fails to hold all that
// another does. It may hold more fields. With shapeOnly, most values may differ
// too, as long as their types don't.
func compareJSONLines(got, want string, shapeOnly bool) string {
	var values [2]any
	for i, text := range []string{got, want} {
		list := "[" + strings.ReplaceAll(strings.TrimSpace(text), "\n", ",") + "]"
		if err := json.Unmarshal([]byte(list), &values[i]); err != nil {
			return fmt.Sprintf("%v in %.300q", err, text)
		}
	}
	return compareJSON("lines", "", values[0], values[1], shapeOnly)
}

func compareJSON(path, field string, got, want any, shapeOnly bool) string {
	differs := fmt.Sprintf("%s is %.200s, want %.200s", path, fmt.Sprint(got), fmt.Sprint(want))
	if reflect.TypeOf(got) != reflect.TypeOf(want) {
		return differs
	}
	switch want := want.(type) {
	case map[string]any:
		for key, value := range want {
			member, ok := got.(map[string]any)[key]
			if !ok {
				return path + " has lost " + key
			}
			if fault := compareJSON(path+"."+key, key, member, value, shapeOnly); fault != "" {
				return fault
			}
		}
	case []any:
		got := got.([]any)
		if len(got) < len(want) || len(got) > len(want) && !shapeOnly {
			return differs
		}
		for i := range want {
			if fault := compareJSON(fmt.Sprintf("%s[%d]", path, i), field, got[i], want[i], shapeOnly); fault != "" {
				return fault
			}
		}
	default:
		free := slices.Contains(wording, field) || shapeOnly && !slices.Contains(identity, field)
		if got != want && !free {
			return differs
		}
	}
	return ""
}

func TestJSONMayOnlyGrow(t *testing.T) {
	const released = `{"a":1,"b":[{"c":null}],"message":"x"}`
	for today, breaks := range map[string]bool{
		`{"a":1,"b":[{"c":null,"d":2}],"message":"y","e":3}`: false,
		`{"a":2,"b":[{"c":null}],"message":"x"}`:             true,
		`{"a":1,"b":[{}],"message":"x"}`:                     true,
		`{"a":1,"b":[],"message":"x"}`:                       true,
		`{"a":1,"b":[{"c":null}],"message":7}`:               true,
		released + "\n" + released:                           true,
	} {
		if fault := compareJSONLines(today, released, false); (fault != "") != breaks {
			t.Errorf("%s: got the fault %q, want a fault: %v", today, fault, breaks)
		}
	}
}
