// A floor's map as a picture or as SVG.
#include "art/map/palette.h"
#include "draw/svg.h"
#include "formats/export_job.h"

typedef struct map_source {
    const map_plan *plan;
    const struct font_port *font;
    float px;
} map_source;

static const map_plan *prepare(const export_job *job, int floor) {
    map_look look = job->settings->look;
    // Walls are exported round secret rooms too, so the picture must show their floor.
    if (look.view == MAP_PLAYER && job->file->format->traits & EXPORT_WALLS)
        look.view = MAP_TABLETOP;
    return map_prepare(job->memory, job->ports, job->lair, floor, &look);
}

static const draw_list *draw_region(const void *context, arena *memory, draw_box region) {
    const map_source *source = context;
    draw_list *list = draw_new(memory, source->font);
    map_draw(source->plan, list, region, source->px);
    return list;
}

static codec_picture picture_of(const export_job *job, int floor, codec_type type) {
    map_source source = {prepare(job, floor), job->ports->font, (float)job->settings->px};
    draw_box bounds = map_bounds(source.plan);
    map_palette palette = map_palette_of(&job->settings->look);
    return (codec_picture){.draw = draw_region,
                           .context = arena_copy(job->memory, &source, 1, sizeof source),
                           .origin = {bounds.x, bounds.y},
                           .scale = source.px,
                           .width = int_max(1, (int)(bounds.w * source.px)),
                           .height = int_max(1, (int)(bounds.h * source.px)),
                           .type = type,
                           .quality = job->settings->quality,
                           .shaded = map_is_painted(&palette),
                           .ink = map_is_plain(&palette) ? palette.ink : 0};
}

static bool paint_shared(const export_job *job, int floor, progress watcher) {
    text *png = &job->file->shared->png[floor], *jpeg = &job->file->shared->jpeg[floor];
    codec_picture picture = picture_of(job, floor, CODEC_PNG);
    sink second = text_sink(jpeg);
    picture.as_jpeg_too = &second;
    picture.quality = job->file->shared->quality;
    bool done = job->ports->codec->picture(&picture, watcher, text_sink(png), job->error);
    if (!done)
        png->length = jpeg->length = 0;
    return done;
}

bool export_map_picture(const export_job *job, int floor, codec_type type, progress watcher,
                        sink out) {
    const export_pictures *shared = job->file->shared;
    if (shared && shared->px == job->settings->px) {
        const text *made = type == CODEC_PNG ? &shared->png[floor] : &shared->jpeg[floor];
        if (type == CODEC_PNG && !made->length && !paint_shared(job, floor, watcher))
            return false;
        if (made->length)
            return out.write(out.context, made->bytes, made->length, job->error);
    }
    codec_picture picture = picture_of(job, floor, type);
    return job->ports->codec->picture(&picture, watcher, out, job->error);
}

bool export_write_png(const export_job *job) {
    return export_map_picture(job, job->settings->floor - 1, CODEC_PNG, job->watcher, job->out);
}

bool export_write_jpeg(const export_job *job) {
    return export_map_picture(job, job->settings->floor - 1, CODEC_JPEG, job->watcher, job->out);
}

bool export_write_webp(const export_job *job) {
    return export_map_picture(job, job->settings->floor - 1, CODEC_WEBP, job->watcher, job->out);
}

bool export_write_svg(const export_job *job) {
    map_source source = {prepare(job, job->settings->floor - 1), job->ports->font, 0};
    draw_box bounds = map_bounds(source.plan);
    const draw_list *list = draw_region(&source, job->memory, bounds);
    float px = (float)job->settings->px;
    svg_page page = {bounds, bounds.w * px, bounds.h * px, NULL, job->lair->name};
    return svg_write(list, &page, job->out, job->error);
}
