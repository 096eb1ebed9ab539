// Package repeats notices orders that came more than once, and writes the report of such an incident.
//
// A copy is a row that an import set aside for repeating an id. A suspect is a stored line that only
// looks like one, and counts until the owner says otherwise.
//
// [Detect] finds the suspects after an import. [Read] groups the copies into incidents,
// [Incident.Examine] sets one among the orders of its days, and a [Report] writes that down.
package repeats
