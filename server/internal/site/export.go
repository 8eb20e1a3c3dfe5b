package site

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Export writes the site into a folder as plain files. It deletes nothing, so
// pages that are still open can load the assets of an earlier export.
func (s *Site) Export(folder string) error {
	if err := checkOverwrite(folder); err != nil {
		return err
	}
	for name, open := range s.files {
		f, err := open()
		if err != nil {
			return fmt.Errorf("rendering %s: %w", name, err)
		}
		destination := filepath.Join(folder, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(destination), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(destination, f.content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// checkOverwrite protects the front page of some other site.
func checkOverwrite(folder string) error {
	if _, err := os.Stat(filepath.Join(folder, "index.html")); errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	if earlier, _ := fs.Glob(os.DirFS(folder), assetFolder+"fitlab.*.wasm"); len(earlier) == 0 {
		return fmt.Errorf("%s has an index.html that is not fitlab's; export into a folder of its own", folder)
	}
	return nil
}
