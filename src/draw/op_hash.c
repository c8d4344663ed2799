#include "draw/op_hash.h"

static uint64_t stir_bytes(uint64_t hash, const void *bytes, size_t length) {
    for (size_t at = 0; at < length; at += sizeof(uint64_t)) {
        uint64_t word = 0;
        if (length - at >= sizeof word)
            memcpy(&word, (const char *)bytes + at, sizeof word);
        else
            memcpy(&word, (const char *)bytes + at, length - at);
        hash = op_hash_stir(hash, word);
    }
    return op_hash_stir(hash, length);
}

/// Only for what has no padding.
#define STIR(hash, object) stir_bytes(hash, &(object), sizeof(object))

static uint64_t stir_picture(uint64_t hash, const draw_picture *picture) {
    hash = op_hash_stir(op_hash_stir(STIR(hash, picture->box), picture->key), picture->resampled);
    return STIR(hash, picture->pinned);
}

static uint64_t stir_paint(uint64_t hash, const draw_paint *paint) {
    const draw_gradient *shade = paint->gradient;
    if (paint->tile)
        return stir_picture(hash, paint->tile);
    if (!shade)
        return op_hash_stir(hash, paint->colour);
    const float shape[] = {shade->radial, shade->from.x, shade->from.y, shade->to.x,
                           shade->to.y,   shade->inner,  shade->outer};
    return stir_bytes(STIR(hash, shape), shade->stops, (size_t)shade->count * sizeof(draw_stop));
}

static uint64_t stir_shape(uint64_t hash, const draw_op *op) {
    const draw_outline *outline = &op->shape.outline;
    hash = stir_bytes(op_hash_stir(hash, outline->even_odd), outline->verbs,
                      (size_t)outline->verb_count);
    hash = stir_bytes(hash, outline->points, (size_t)outline->point_count * sizeof(draw_point));
    return stir_paint(STIR(hash, op->shape.pen), &op->shape.paint);
}

static uint64_t stir_text(uint64_t hash, const draw_op *op) {
    const draw_text_style *style = &op->text.style;
    const float shape[] = {op->text.at.x, op->text.at.y, style->font.size, style->halo_width,
                           (float)font_variant(style->font)};
    hash = op_hash_stir(op_hash_stir(STIR(hash, shape), style->colour), style->halo);
    return stir_bytes(hash, op->text.string, strlen(op->text.string));
}

static uint64_t stir_image(uint64_t hash, const draw_op *op) {
    const draw_pixels *pixels = &op->image.pixels;
    hash = op_hash_stir(op_hash_stir(STIR(hash, op->image.box), pixels->smooth),
                        (uint64_t)pixels->width);
    return stir_bytes(hash, pixels->colours,
                      (size_t)pixels->width * (size_t)pixels->height * sizeof(draw_colour));
}

uint64_t op_hash(uint64_t before, const draw_op *op, draw_matrix transform) {
    uint64_t hash = STIR(STIR(op_hash_stir(before, op->kind), transform), op->alpha);
    switch (op->kind) {
    case DRAW_OP_FILL:
    case DRAW_OP_STROKE:
    case DRAW_OP_CLIP: return stir_shape(hash, op);
    case DRAW_OP_TEXT: return stir_text(hash, op);
    case DRAW_OP_IMAGE: return stir_image(hash, op);
    case DRAW_OP_PICTURE: return stir_picture(hash, op->picture);
    default: return hash;
    }
}
