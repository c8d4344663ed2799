#include "apps/controls.h"

#include "base/text.h"

app_action *controls_add_action(app_controls *controls, app_action action) {
    return VEC_PUSH(controls->memory, controls->actions, action);
}

app_form *controls_form(app_controls *controls, app_place place, const char *title) {
    controls->forms[place].title = title;
    return &controls->forms[place];
}

app_field *controls_add_field(app_controls *controls, app_form *form, app_field field) {
    return VEC_PUSH(controls->memory, form->fields, field);
}

app_field *controls_add_choice(app_controls *controls, app_form *form, app_field field,
                               const char *const *words) {
    VEC(app_item) items = {0};
    if (field.allows_auto)
        VEC_PUSH(controls->memory, items, (app_item){.id = "auto", .label = "Auto"});
    for (; *words; words++) {
        char *label = arena_string(controls->memory, *words);
        *label = text_upper(*label);
        VEC_PUSH(controls->memory, items, (app_item){.id = *words, .label = label});
    }
    field.kind = APP_CHOICE;
    field.items = items.items;
    field.item_count = items.count;
    return controls_add_field(controls, form, field);
}

app_field *controls_add_setting(app_controls *controls, app_form *form, const setting *row,
                                const void *subject) {
    app_field field = {.kind = APP_TEXT,
                       .key = row->key,
                       .label = row->label,
                       .help = row->help,
                       .text = setting_show(row, subject, controls->memory),
                       .low = row->low,
                       .high = row->high,
                       .allows_auto = row->allows_auto};
    if (row->type == SETTING_CHOICE)
        return controls_add_choice(controls, form, field, row->choices);
    if (row->type == SETTING_INT)
        field.kind = row->high - row->low <= 200 ? APP_SLIDER : APP_NUMBER;
    if (row->type == SETTING_BOOL) {
        field.kind = APP_TOGGLE;
        field.text = setting_get(row, subject) > 0 ? "true" : "false";
    }
    return controls_add_field(controls, form, field);
}
