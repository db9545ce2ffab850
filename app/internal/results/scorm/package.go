// Package scorm makes a SCORM 1.2 package, and talks to the course site that runs it.
package scorm

import (
	"encoding/binary"
	"hash/crc32"
	"strconv"
	"strings"
)

// Package returns the zip of a page, which must be the whole app in one file. preset is the link that it opens on.
func Package(title, preset string, page []byte) []byte {
	return zipOf(file{"imsmanifest.xml", []byte(manifest(title, preset))}, file{"index.html", page})
}

// fingerprint tells one package's activity from another's.
func fingerprint(preset string) string {
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(preset))), 16)
}

func manifest(title, preset string) string {
	title = xmlText(title)
	return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="magicsquare-` + fingerprint(preset) + `" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>` + title + `</title>
      <item identifier="activity" identifierref="page" isvisible="true">
        <title>` + title + `</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`
}

// MaxTitle is the longest title that the manifest's schema takes, in characters.
const MaxTitle = 200

// xmlText escapes text, and turns the characters that XML forbids into spaces.
func xmlText(text string) string {
	var out strings.Builder
	runes := []rune(text)
	for _, r := range runes[:min(len(runes), MaxTitle)] {
		switch {
		case r < ' ' || r == 0xFFFE || r == 0xFFFF:
			out.WriteByte(' ')
		case r == '&':
			out.WriteString("&amp;")
		case r == '<':
			out.WriteString("&lt;")
		case r == '>':
			out.WriteString("&gt;")
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

type file struct {
	name    string
	content []byte
}

// zipOf stores files uncompressed. The page is nearly all compressed already, and
// archive/zip would add its compressor to everyone's download.
func zipOf(files ...file) []byte {
	const version, firstOfJanuary1980 = 10, 0x21
	le := binary.LittleEndian
	var body, directory []byte
	for _, f := range files {
		// Version needed, flags, method, time, date; checksum, both sizes; lengths of the name and the extra field.
		header := []byte{version, 0, 0, 0, 0, 0, 0, 0, firstOfJanuary1980, 0}
		header = le.AppendUint32(header, crc32.ChecksumIEEE(f.content))
		header = le.AppendUint32(le.AppendUint32(header, uint32(len(f.content))), uint32(len(f.content)))
		header = le.AppendUint16(le.AppendUint16(header, uint16(len(f.name))), 0)

		directory = append(le.AppendUint16(append(directory, "PK\x01\x02"...), version), header...)
		directory = append(directory, make([]byte, 10)...) // no comment, disk number or attributes
		directory = append(le.AppendUint32(directory, uint32(len(body))), f.name...)

		body = append(append(append(append(body, "PK\x03\x04"...), header...), f.name...), f.content...)
	}
	end := le.AppendUint16(le.AppendUint16([]byte("PK\x05\x06\x00\x00\x00\x00"), uint16(len(files))), uint16(len(files)))
	end = le.AppendUint16(le.AppendUint32(le.AppendUint32(end, uint32(len(directory))), uint32(len(body))), 0)
	return append(append(body, directory...), end...)
}
