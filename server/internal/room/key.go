package room

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"math/big"
	"os"
	"path/filepath"
	"strings"
)

// Key signs secrets and tickets, so a server that restarts with the same key knows them without having stored any.
type Key []byte

const leastKeyLength = 26

// NewKey returns a random key.
func NewKey() Key { return Key(rand.Text() + rand.Text()) }

// LoadKey reads a key file, or makes one that only this user can read.
func LoadKey(path string) (Key, error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		key := NewKey()
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return nil, err
		}
		return key, os.WriteFile(path, key, 0o600)
	}
	key := Key(strings.TrimSpace(string(text)))
	if err == nil && len(key) < leastKeyLength {
		err = fmt.Errorf("%s holds fewer than %d characters; delete it to have a new key made", path, leastKeyLength)
	}
	return key, err
}

func (k Key) sign(parts ...string) string {
	mac := hmac.New(sha256.New, k)
	mac.Write([]byte(strings.Join(parts, "\n")))
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil))
}

func (k Key) secret(code string) string { return k.sign("presenter", code) }

// ticket proves that a device has been in a room, and tells it from the others.
func (k Key) ticket(code, device string) string {
	return device + "." + k.sign("follower", code, device)
}

func same(a, b string) bool { return hmac.Equal([]byte(a), []byte(b)) }

// A code has no vowels, so it spells nothing, and no characters that look alike on a projector.
const (
	codeAlphabet = "CDFHJKMNPQRTVWX34679"
	codeLength   = 7
)

func newCode() string {
	code := make([]byte, codeLength)
	for i := range code {
		// The system's random source does not fail.
		at, _ := rand.Int(rand.Reader, big.NewInt(int64(len(codeAlphabet))))
		code[i] = codeAlphabet[at.Int64()]
	}
	return string(code)
}
