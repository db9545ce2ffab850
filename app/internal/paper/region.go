package paper

import "strings"

// letterRegions are where schools print on US Letter.
const letterRegions = "US CA MX PR PH CL CO VE CR GT NI PA SV BZ DO"

// SizeFor returns the usual paper of the first language tag that names a region, such as fr-CA.
func SizeFor(tags []string) Size {
	for _, tag := range tags {
		for _, part := range strings.Split(strings.ToUpper(tag), "-")[1:] {
			if len(part) == 1 { // extensions follow
				break
			}
			if len(part) == 2 && strings.Contains(letterRegions, part) {
				return Letter
			} else if len(part) == 2 {
				return A4
			}
		}
	}
	return A4
}
