// Package report defines the JSON that the command prints and the web page
// reads. Its field names are promised to users. Rows and columns count from 1
// at the top left, and an empty list is [], never null.
package report

// A Cell is a place on a board.
type Cell struct {
	Row    int `json:"row"`
	Column int `json:"column"`
}
