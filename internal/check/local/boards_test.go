package local

import "testing"

func TestOnlyOnePlainBoardOrNoBoardIsReplaced(t *testing.T) {
	for text, replaced := range map[string]bool{
		"": true, "an old note\n": true, "3\nCCP\nCCP\nPPC\n": true, twelveRows("RRRR.."): true,
		"CCP/CCP/PPC\nCPC/ZYZ/CPC\n": false, "My board\nCCP/CCP/PPC\n": false, "CCP/CCP/PPC\n\n3\n": false,
		"c c p\nc c p\np p\n": false, "CX\nCP/PC\n": false, "\"ccp\",\n\"cc\"\n": false, "RRRR..\n": false,
	} {
		if refusal := boardsAtStake([]byte(text)); (refusal == nil) != replaced {
			t.Errorf("%q: got %v", text, refusal)
		}
	}
}
