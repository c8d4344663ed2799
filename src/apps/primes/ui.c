#include "apps/primes/ui.h"

#include "art/primes/people.h"
#include "draw/paragraph.h"

static void label_button(const primes_ui *ui, draw_box face, primes_button button,
                         draw_colour ink) {
    draw_list *list = ui->list;
    draw_point middle = box_centre(face);
    float size = float_min(button.primary ? 24 : 17, face.h * 0.48f),
          icon = float_min(22, face.h * 0.6f);
    if (!button.label || !button.icon) {
        if (button.icon)
            primes_icon_draw(list, button.icon, middle, icon, ink);
        else
            primes_label(list, button.label, box_grow(face, -5), size, ink);
        return;
    }
    float width = draw_text_width(list, button.label, primes_bold(size, ink).font);
    if (face.w < 96 && face.h >= 38) {
        primes_icon_draw(list, button.icon, (draw_point){middle.x, middle.y - 7}, 20, ink);
        primes_label(list, button.label, (draw_box){face.x + 3, middle.y + 12, face.w - 6, 0},
                     button.chosen && face.h >= 52 ? 15 : 11.5f, ink);
        return;
    }
    draw_box line = primes_centred(box_grow(face, -6), width + icon + 7, face.h);
    primes_icon_draw(list, button.icon, box_centre(box_cut_left(&line, icon, 6)), icon, ink);
    primes_label(list, button.label, line, size, ink);
}

void primes_ui_button(primes_ui *ui, draw_box box, primes_button button) {
    draw_list *list = ui->list;
    app_hotspot spot = {box, button.action, button.argument, button.instant};
    // It reaches into the gaps round it, where a finger would otherwise do nothing.
    app_hotspot reach = {box_grow(box, 2.5f), button.action, button.argument, button.instant};
    app_touch touch = button.action ? app_add_hotspot(ui->view, reach) : APP_IDLE;
    if (button.action) {
        ui->primary = button.primary ? ui->stops.count : ui->primary;
        ui->back = button.back ? ui->stops.count : ui->back;
        if (ui->state->focus == ui->stops.count)
            draw_stroke(list, path_box(draw_shape(list), box_grow(box, 2.5f), 12),
                        draw_solid(PRIMES_PAPER), (draw_pen){.width = 2.5f});
        VEC_PUSH(draw_memory(list), ui->stops, spot);
    }
    bool bright = button.action && (button.primary || button.chosen);
    draw_colour face = !button.action   ? colour_mix(PRIMES_PANEL, PRIMES_RAISED, 0.4f)
                       : button.primary ? PRIMES_GOLD
                       : button.chosen  ? PRIMES_GOOD
                                        : PRIMES_RAISED;
    face = colour_shade(face, touch == APP_HOVERED ? 0.13f : 0);
    draw_box top = {box.x, box.y + (touch == APP_PRESSED ? 2.f : 0.f), box.w, box.h - 3};
    draw_round_box(list, (draw_box){box.x, box.y + box.h - 22, box.w, 22}, 10,
                   colour_shade(face, -0.42f));
    draw_round_box(list, top, 10, colour_shade(face, 0.2f));
    draw_round_box(list, box_grow(top, -1), 9, face);
    label_button(ui, top, button, bright ? PRIMES_INK : button.action ? PRIMES_PAPER : PRIMES_MIST);
}

void primes_ui_panel(const primes_ui *ui, draw_box box) {
    draw_path *edge = path_box(draw_shape(ui->list), box, 12);
    draw_fill(ui->list, edge, draw_solid(PRIMES_PANEL));
    draw_stroke(ui->list, edge, draw_solid(PRIMES_RAISED), (draw_pen){.width = 1.3f});
}

void primes_ui_words(const primes_ui *ui, const char *words, draw_box box, draw_text_style style) {
    float height = draw_paragraph_height(ui->list, words, box.w, style.font);
    while (height > box.h && style.font.size > 8) {
        style.font.size -= 1;
        height = draw_paragraph_height(ui->list, words, box.w, style.font);
    }
    draw_paragraph(ui->list, words, box.x, box.y + (box.h - height) / 2, box.w, style);
}

static void draw_message(const primes_ui *ui, draw_box box, float size) {
    static const struct {
        draw_colour colour;
        primes_icon icon;
    } moods[] = {[PRIMES_CALM] = {PRIMES_PAPER, PRIMES_NO_ICON},
                 [PRIMES_GLAD] = {PRIMES_GOOD, PRIMES_ICON_TICK},
                 [PRIMES_SORRY] = {PRIMES_BAD, PRIMES_ICON_ALERT},
                 [PRIMES_HELPFUL] = {PRIMES_GOLD, PRIMES_ICON_HINT}};
    const char *words = ui->state->message;
    draw_text_style style = primes_bold(size, moods[ui->state->mood].colour);
    primes_icon icon = moods[ui->state->mood].icon;
    if (icon && *words) {
        box = primes_centred(box, draw_text_width(ui->list, words, style.font) + 32, box.h);
        primes_icon_draw(ui->list, icon, box_centre(box_cut_left(&box, 22, 5)), 20, style.colour);
    }
    primes_ui_words(ui, words, box, style);
}

void primes_ui_message(const primes_ui *ui, draw_box box) {
    primes_ui_panel(ui, box);
    draw_message(ui, (draw_box){box.x + 8, box.y, box.w - 16, box.h}, 20);
}

draw_box primes_ui_sheet(primes_ui *ui, float width, float height, const char *heading,
                         const char *back_page) {
    draw_box sheet = primes_centred(box_grow(ui->frame.all, -8), width, height);
    primes_ui_panel(ui, sheet);
    sheet = box_grow(sheet, -10);
    draw_box top = box_cut_top(&sheet, 42, 8);
    bool has_news = *ui->state->message && ui->state->page < PRIMES_PAGE_PLAY;
    if (back_page) {
        primes_ui_button(ui, box_cut_left(&top, 46, 6),
                         (primes_button){NULL, "page", back_page, PRIMES_ICON_LEFT, .back = true});
        box_cut_right(&top, has_news ? 0 : 46, 6);
    }
    if (has_news)
        draw_message(ui, top, 17);
    else
        primes_label(ui->list, heading, box_grow(top, -4), 28, PRIMES_GOLD);
    return sheet;
}

void primes_ui_figure(const primes_ui *ui, draw_box box, const char *caption, const char *figure) {
    float size = float_min(27, box.h * 0.56f), middle = box.y + box.h / 2;
    primes_label(ui->list, caption, (draw_box){box.x, middle - size * 0.55f, box.w, 0}, 12,
                 PRIMES_MIST);
    primes_label(ui->list, figure, (draw_box){box.x, middle + 7, box.w, 0}, size, PRIMES_PAPER);
}

void primes_ui_meter(const primes_ui *ui, draw_box box, float part, draw_colour colour) {
    draw_round_box(ui->list, box, box.h / 2, PRIMES_RAISED);
    box.w *= float_min(part, 1);
    if (box.w > 0)
        draw_round_box(ui->list, box, float_min(box.h, box.w) / 2, colour);
}

int primes_ui_leaves(primes_ui *ui, draw_box box, int items, int per_leaf) {
    int leaves = (items + per_leaf - 1) / per_leaf;
    if (leaves <= 1)
        return 0;
    int leaf = ui->state->leaf % leaves;
    box = primes_centred(box, 190, box.h);
    primes_ui_button(ui, box_cut_left(&box, 46, 2),
                     (primes_button){NULL, "leaf",
                                     primes_digits(ui->list, (leaf + leaves - 1) % leaves),
                                     .icon = PRIMES_ICON_LEFT});
    primes_ui_button(ui, box_cut_right(&box, 46, 2),
                     (primes_button){NULL, "leaf", primes_digits(ui->list, (leaf + 1) % leaves),
                                     .icon = PRIMES_ICON_RIGHT});
    primes_label(ui->list, text_format(draw_memory(ui->list), "%d of %d", leaf + 1, leaves), box,
                 14, PRIMES_MIST);
    return leaf;
}

const char *primes_ui_thousands(const primes_ui *ui, int number) {
    text out = {.memory = draw_memory(ui->list)};
    text_add_thousands(&out, number);
    return out.bytes;
}

float primes_ui_entrance(const primes_ui *ui, float start_ms, float length_ms) {
    return ui->still ? 1 : ease_out(ease_part((float)ui->state->page_age, start_ms, length_ms));
}

void primes_ui_tree(const primes_ui *ui, draw_box box, int number) {
    float forks = (float)(primes_factor(number).count - 1);
    float radius =
        float_min(19, float_min(box.h / (2.5f * forks + 2.2f), box.w / (1.5f * forks + 4)));
    draw_point step = {radius * 1.5f, radius * 2.5f}, middle = box_centre(box);
    draw_point at = {middle.x - step.x * (forks - 1) / 2, middle.y - step.y * forks / 2};
    while (!primes_is_prime(number)) {
        int prime = primes_lowest_factor(number);
        draw_point leaf = {at.x - step.x, at.y + step.y}, branch = {at.x + step.x, at.y + step.y};
        draw_line(ui->list, at.x, at.y, leaf.x, leaf.y, radius / 7, PRIMES_MIST);
        draw_line(ui->list, at.x, at.y, branch.x, branch.y, radius / 7, PRIMES_MIST);
        primes_bead(ui->list, number, at, radius);
        primes_bead(ui->list, prime, leaf, radius);
        number /= prime;
        at = branch;
    }
    primes_bead(ui->list, number, at, radius);
}

void primes_ui_card(const primes_ui *ui, draw_box box, int level) {
    const primes_person *person = &primes_people[primes_host_of(level)];
    bool tall = box.h > box.w * 0.8f;
    box = box_grow(box, -8);
    float side = tall ? float_min(box.w * 0.8f, box.h - 140) : float_min(box.h, 96);
    draw_box portrait = tall ? box_cut_top(&box, side, 3) : box_cut_left(&box, side, 8);
    primes_medallion(ui->list, primes_host_of(level), box_centre(portrait), side / 2);
    primes_label(ui->list, person->name, box_cut_top(&box, 21, 0), 16, PRIMES_GOLD);
    primes_label(ui->list, person->dates, box_cut_top(&box, 14, 2), 11, PRIMES_MIST);
    draw_text_style style = primes_plain(14, PRIMES_PAPER);
    style.align = DRAW_CENTRE;
    primes_ui_words(ui, primes_fact_of(level), box, style);
}
