// Prints what the JSON port makes of good and bad texts, for two ports to be compared.
#include <stdio.h>

#include "base/grid.h"
#include "base/ports.h"

#define SAMPLE(bytes)                                                                              \
    { bytes, sizeof(bytes) - 1 }

int main(void) {
    static const struct {
        const char *bytes;
        size_t length;
    } samples[] = {
        SAMPLE("{\"a\": [1, -2, 0.25, 3.14159265358979, true, null, {}], \"b\": {\"c\": [[1, 2], "
               "[3]]}, \"\": "
               "9007199254740991}"),
        SAMPLE("\xef\xbb\xbf{\"name\":\r\n \"Zo\xc3\xab \\\"\\\\\\n\\u0001 \\ud83d\\udc09\", "
               "\"__proto__\": 1}"),
        SAMPLE("\xff\xfe[\0"
               "7\0]\0"),
        SAMPLE("{\"a\": 1,}"),
        SAMPLE("[\"\xe9\"]"),
        SAMPLE("[\"\\u0000\"]"),
        SAMPLE("[1e999]"),
        SAMPLE("7"),
        SAMPLE(""),
    };
    const struct json_port *json = ucr_native_ports()->json;
    for (int i = 0; i < COUNT_OF(samples); i++) {
        arena memory = {0};
        text out = {.memory = &memory};
        ucr_error error = {0};
        const value *root = json->parse(&memory, samples[i].bytes, samples[i].length, &error);
        if (root)
            json->write(root, JSON_READABLE, &out);
        fputs(root ? out.bytes : *error.message ? "refused\n" : "no message\n", stdout);
        arena_free(&memory);
    }
    return 0;
}
