// JSON through jansson.
#include "ports/json.h"

#include <assert.h>
#include <float.h>
#include <jansson.h>
#include <math.h>

#include "base/json_layout.h"
#include "ports/files.h"

enum { DEPTH_LIMIT = 64 };

// JSON has one kind of number, so 3.0 is 3, as it is to a browser.
static value *adopt_real(arena *memory, value *parent, const char *key, double real) {
    bool whole = fabs(real) < 0x1p53 && real == floor(real);
    return whole ? value_add_int(memory, parent, key, (int64_t)real)
                 : value_add_real(memory, parent, key, real);
}

static value *adopt(arena *memory, value *parent, const char *key, json_t *json, int depth) {
    switch (json_typeof(json)) {
    case JSON_NULL: return value_add(memory, parent, key, VALUE_NULL);
    case JSON_TRUE:
    case JSON_FALSE: return value_add_bool(memory, parent, key, json_is_true(json));
    case JSON_INTEGER: return value_add_int(memory, parent, key, json_integer_value(json));
    case JSON_REAL: return adopt_real(memory, parent, key, json_real_value(json));
    case JSON_STRING:
        return value_add_string(memory, parent, key, arena_string(memory, json_string_value(json)));
    default: break;
    }
    if (depth == DEPTH_LIMIT)
        return NULL;
    value *node = value_add(memory, parent, key, json_is_array(json) ? VALUE_ARRAY : VALUE_OBJECT);
    size_t index;
    const char *name;
    json_t *child;
    json_array_foreach (json, index, child) {
        if (!adopt(memory, node, NULL, child, depth + 1))
            return NULL;
        // Freed as it is copied, so that a huge file's tree never exists twice.
        json_array_set_new(json, index, json_null());
    }
    json_object_foreach (json, name, child)
        if (!adopt(memory, node, arena_string(memory, name), child, depth + 1))
            return NULL;
    return node;
}

static const value *parse(arena *memory, const char *bytes, size_t length, ucr_error *error) {
    if (!files_decode(memory, &bytes, &length, error) ||
        !(length || error_fail(error, "the file is empty")))
        return NULL;
    json_error_t fault;
    json_t *json = json_loadb(bytes, length, JSON_REJECT_DUPLICATES, &fault);
    if (!json) {
        error_set(error, UCR_FAILED, "line %d, column %d is not valid JSON: %s", fault.line,
                  fault.column, fault.text);
        return NULL;
    }
    const value *root = adopt(memory, NULL, NULL, json, 0);
    json_decref(json);
    if (!root)
        error_set(error, UCR_FAILED, "the JSON nests more than %d deep", DEPTH_LIMIT);
    return root;
}

static json_t *to_jansson(const value *node) {
    switch (node->kind) {
    case VALUE_NULL: return json_null();
    case VALUE_BOOL: return json_boolean(node->flag);
    case VALUE_INT: return json_integer(node->integer);
    case VALUE_REAL: return json_real(node->real);
    case VALUE_STRING: return json_string(node->string);
    default: break;
    }
    json_t *json = node->kind == VALUE_ARRAY ? json_array() : json_object();
    VALUE_EACH (child, node) {
        int failed = node->kind == VALUE_ARRAY
                         ? json_array_append_new(json, to_jansson(child))
                         : json_object_set_new(json, child->key, to_jansson(child));
        assert(!failed && "text must be UTF-8 and numbers finite");
    }
    return json;
}

static int append(const char *bytes, size_t length, void *out) {
    text_append(out, bytes, length);
    return 0;
}

static void write_line(const value *node, text *out) {
    json_t *json = to_jansson(node);
    json_dump_callback(json, append, out, JSON_ENCODE_ANY | JSON_REAL_PRECISION(DBL_DIG));
    json_decref(json);
}

static void write_json(const value *root, json_layout layout, text *out) {
    json_lay_out(root, layout, write_line, out);
}

const struct json_port jansson_port = {parse, write_json};
