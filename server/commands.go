package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"fitlab/engine/dataset"
	"fitlab/engine/dataset/workbook"
	"fitlab/engine/experiment"
	"fitlab/server/internal/site"
	"fitlab/wasm/course"
)

func noFlags(run action) func(*flag.FlagSet) action {
	return func(*flag.FlagSet) action { return run }
}

var exportCommand = command{
	name: "export", arguments: "[--single-file] PATH", operands: 1, summary: "Write the site as plain files, or as one",
	details: "The folder PATH works under any path of any static host. An earlier export there is updated.\n\n",
	define: func(flags *flag.FlagSet) action {
		single := flags.Bool("single-file", false, "write the whole course as the one HTML file PATH, which needs no server")
		return func(_ context.Context, c console, operands []string) error {
			files, err := site.Embedded()
			if err != nil {
				return err
			}
			write := files.Export
			if *single {
				write = files.ExportSingleFile
			}
			if err := write(operands[0]); err != nil {
				return err
			}
			fmt.Fprintf(c.out, "Wrote %s\n", operands[0])
			return nil
		}
	},
}

var runCommand = command{
	name: "run", arguments: "FILE", operands: 1, summary: "Run an experiment and print its result as JSON",
	details: `Tables are found relative to FILE. With "-" as FILE it reads standard input,
and finds them relative to the working folder. For example:

  {"version": 1, "data": {"builtin": "iris"}, "model": {"kind": "tree", "maxDepth": 2}}
`,
	define: noFlags(func(_ context.Context, c console, operands []string) error {
		document, open, err := readExperiment(c, operands[0])
		if err != nil {
			return err
		}
		result, err := experiment.Run(document, open)
		if err != nil {
			return err
		}
		_, err = c.out.Write(result)
		return err
	}),
}

var pythonCommand = command{
	name: "python", arguments: "FILE", operands: 1, summary: "Print an experiment as a scikit-learn script",
	details: "FILE is as for run. The script has the data inline, and leaves its result in `predictions`.\n",
	define: noFlags(func(_ context.Context, c console, operands []string) error {
		document, open, err := readExperiment(c, operands[0])
		if err != nil {
			return err
		}
		script, err := experiment.Python(document, open)
		if err != nil {
			return err
		}
		_, err = io.WriteString(c.out, script)
		return err
	}),
}

// readExperiment returns a document, and the way to read the tables that it names.
func readExperiment(c console, name string) (document []byte, open experiment.Opener, err error) {
	if name == "-" {
		document, err = readLimited(c.in)
	} else {
		document, err = readFile(name)
	}
	return document, func(table string) ([]byte, error) {
		if !filepath.IsAbs(table) {
			table = filepath.Join(filepath.Dir(name), table)
		}
		return readTable(table)
	}, err
}

// readTable returns a text file, or a workbook's sheet as text: the first, or the one named as in book.xlsx#Sheet2.
func readTable(name string) ([]byte, error) {
	wanted := ""
	if book, sheet, named := strings.Cut(name, ".xlsx#"); named {
		name, wanted = book+".xlsx", sheet
	}
	content, err := readFile(name)
	if err != nil || !workbook.Is(content) {
		return content, err
	}
	sheets, err := workbook.Read(content)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, sheet := range sheets {
		if wanted == "" || sheet.Name == wanted {
			return sheet.CSV, nil
		}
		names = append(names, sheet.Name)
	}
	return nil, fmt.Errorf("the workbook has no sheet %q; its sheets are %s", wanted, strings.Join(names, ", "))
}

func readFile(name string) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return readLimited(file)
}

// readLimited stops one byte past the limit, which the engine then refuses.
func readLimited(r io.Reader) ([]byte, error) {
	return io.ReadAll(io.LimitReader(r, dataset.MaxBytes+1))
}

var labsCommand = command{
	name: "labs", summary: "List the labs and their settings as JSON",
	details: "Each key works in a link, as in /polynomial/#degree=9. Defaults are those of a lab's first scene.\n",
	define: noFlags(func(_ context.Context, c console, _ []string) error {
		labs, err := course.Describe()
		if err == nil {
			_, err = fmt.Fprintf(c.out, "%s\n", labs)
		}
		return err
	}),
}

var versionCommand = command{
	name: "version", summary: "Print the version",
	define: noFlags(func(_ context.Context, c console, _ []string) error {
		_, err := fmt.Fprintln(c.out, "fitlab", version)
		return err
	}),
}
