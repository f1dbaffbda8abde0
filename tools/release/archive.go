package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"time"
)

// memberTime is the date of every member, so that the same sources give the same bytes.
var memberTime = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

func (f file) mode() fs.FileMode {
	if f.executable {
		return 0o755
	}
	return 0o644
}

// tarArchive returns FOLDER.tar.gz, which holds the members inside that folder.
func tarArchive(folder string, members []file) (file, error) {
	var data bytes.Buffer
	compressor := gzip.NewWriter(&data)
	archive := tar.NewWriter(compressor)
	for _, m := range members {
		header := tar.Header{Name: folder + "/" + m.name, Size: int64(len(m.data)), Mode: int64(m.mode()), ModTime: memberTime}
		if err := archive.WriteHeader(&header); err != nil {
			return file{}, err
		}
		if _, err := archive.Write(m.data); err != nil {
			return file{}, err
		}
	}
	err := errors.Join(archive.Close(), compressor.Close())
	return file{name: folder + ".tar.gz", data: data.Bytes()}, err
}

// zipArchive returns FOLDER.zip, which holds the members inside that folder.
func zipArchive(folder string, members []file) (file, error) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, m := range members {
		header := zip.FileHeader{Name: folder + "/" + m.name, Method: zip.Deflate, Modified: memberTime}
		header.SetMode(m.mode())
		w, err := archive.CreateHeader(&header)
		if err != nil {
			return file{}, err
		}
		if _, err := w.Write(m.data); err != nil {
			return file{}, err
		}
	}
	err := archive.Close()
	return file{name: folder + ".zip", data: data.Bytes()}, err
}
