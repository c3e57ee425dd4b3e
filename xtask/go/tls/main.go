// Command tls is the other end of the TLS tests, on Go's crypto/tls and on loopback.
//
//	tls serve IDENTITY-FILE ROOT-FILE GROUPS
//	tls visit IDENTITY-FILE ROOT-FILE GROUPS PORT
//
// GROUPS are code points in decimal, with colons between them. serve prints its address, and sends
// each line back reversed. visit checks such answers. Each ends after two connections.
package main

import (
	"bufio"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"log"
	"net"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"
)

const connections = 2

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func configure(identity, root, groups string) *tls.Config {
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(must(os.ReadFile(root)))
	config := &tls.Config{
		Certificates:       []tls.Certificate{must(tls.LoadX509KeyPair(identity, identity))},
		RootCAs:            roots,
		ClientCAs:          roots,
		ClientAuth:         tls.RequireAndVerifyClientCert,
		ServerName:         "localhost",
		ClientSessionCache: tls.NewLRUClientSessionCache(1),
	}
	for group := range strings.SplitSeq(groups, ":") {
		config.CurvePreferences = append(config.CurvePreferences, tls.CurveID(must(strconv.Atoi(group))))
	}
	return config
}

func reversed(line string) string {
	letters := []byte(line)
	slices.Reverse(letters)
	return string(letters)
}

func answer(connection net.Conn) {
	defer connection.Close()
	lines := bufio.NewScanner(connection)
	for lines.Scan() {
		must(fmt.Fprintln(connection, reversed(lines.Text())))
	}
	if err := lines.Err(); err != nil {
		log.Fatal(err)
	}
}

func serve(config *tls.Config) {
	listener := must(tls.Listen("tcp", "127.0.0.1:0", config))
	fmt.Println("ACCEPT", listener.Addr())
	for range connections {
		answer(must(listener.Accept()))
	}
}

func ask(connection net.Conn) {
	defer connection.Close()
	answers := bufio.NewScanner(connection)
	for _, line := range []string{"before the key update", strings.Repeat("after it ", 4000)} {
		must(fmt.Fprintln(connection, line))
		if !answers.Scan() || answers.Text() != reversed(line) {
			log.Fatal("the answer is wrong: ", answers.Err())
		}
	}
}

func main() {
	time.AfterFunc(5*time.Minute, func() { log.Fatal("the other end is too slow") })
	config := configure(os.Args[2], os.Args[3], os.Args[4])
	if os.Args[1] == "serve" {
		serve(config)
		return
	}
	for range connections {
		ask(must(tls.Dial("tcp", "127.0.0.1:"+os.Args[5], config)))
	}
}
