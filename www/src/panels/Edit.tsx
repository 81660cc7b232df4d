import { Dices, Plus, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import type { AtelierDraft, GardenDraft } from "#lean";
import { MATERIAL_SIDE } from "../board/atelier/layout";
import { ELEMENTS, elementColours } from "../board/palette";
import { applyEdit, brush, editedMaterial, GROUNDS } from "../state/editing";
import {
  chosenShape,
  generateAnother,
  generateThis,
  offeredShapes,
  SIZES,
  seed,
  shape,
  size,
} from "../state/generator";
import { reading } from "../state/puzzle";
import { cursor } from "../state/view";
import { Button, Choices, NumberField, Select } from "../ui/controls";
import { Swatch } from "../ui/Legend";
import { say, words } from "../words";
import { cellName } from "../words/stories";

export function Edit(): JSX.Element {
  const { draft, problem } = reading.value;
  return (
    <>
      {draft?.puzzle === "garden" && <GardenForm garden={draft} />}
      {draft?.puzzle === "atelier" && <MaterialForm atelier={draft} />}
      {problem && <p class="note bad">{draft ? say(problem.reason) : words.value.edit.unreadable}</p>}
      <Generator />
    </>
  );
}

function GardenForm({ garden: { rows, cols, greens, reds, ground } }: { garden: GardenDraft }): JSX.Element {
  const { edit, grounds } = words.value;
  const under = cursor.value === undefined ? undefined : GROUNDS[ground[cursor.value] ?? -1];
  return (
    <>
      <Choices
        label={edit.brush}
        options={GROUNDS}
        value={brush.value}
        onChange={(chosen) => (brush.value = chosen)}
        name={(ground) => (
          <>
            <Swatch of={ground} /> {grounds[ground]}
          </>
        )}
      />
      <p class="quiet">{edit.hint}</p>
      <p class="unseen" aria-live="polite">
        {under && `${cellName(cursor.value ?? 0, cols)} ${grounds[under]}`}
      </p>
      <div class="row even">
        <NumberField
          label={edit.rows}
          value={rows}
          min={1}
          max={256}
          onChange={(rows) => applyEdit({ garden: { resize: [rows, cols] } })}
        />
        <NumberField
          label={edit.cols}
          value={cols}
          min={1}
          max={256}
          onChange={(cols) => applyEdit({ garden: { resize: [rows, cols] } })}
        />
        <NumberField
          label={edit.greens}
          value={greens}
          min={1}
          max={15}
          onChange={(greens) => applyEdit({ garden: { fluids: [greens, reds] } })}
        />
        <NumberField
          label={edit.reds}
          value={reds}
          min={1}
          max={15}
          onChange={(reds) => applyEdit({ garden: { fluids: [greens, reds] } })}
        />
      </div>
    </>
  );
}

function MaterialForm({ atelier: { materials } }: { atelier: AtelierDraft }): JSX.Element {
  const { edit, material } = words.value;
  const index = Math.min(editedMaterial.value, materials.length - 1);
  const add = (): void => {
    applyEdit({ atelier: "add" });
    editedMaterial.value = materials.length;
  };
  return (
    <>
      <div class="row">
        <div class="grow">
          <Select
            bare
            label={edit.material}
            options={[...materials.keys()]}
            value={index}
            name={material}
            onChange={(chosen) => (editedMaterial.value = chosen)}
          />
        </div>
        <Button look="icon" icon={Plus} label={edit.add} onClick={add} />
        <Button
          look="icon"
          icon={Trash2}
          label={edit.remove}
          disabled={materials.length === 1}
          onClick={() => applyEdit({ atelier: { remove: index } })}
        />
      </div>
      <div class="material-form">
        {materials[index]?.elements.map((element, cell) => {
          const name = cellName(cell, MATERIAL_SIDE);
          const value = materials[index]?.values[cell] ?? 0;
          return (
            <div key={name} style={{ background: elementColours[element].full }}>
              <NumberField
                bare
                label={edit.value(name)}
                value={value}
                min={-9}
                max={9}
                onChange={(value) => applyEdit({ atelier: { set: [index, cell, value, element] } })}
              />
              <Select
                bare
                label={edit.element(name)}
                options={ELEMENTS}
                value={element}
                name={String}
                onChange={(element) => applyEdit({ atelier: { set: [index, cell, value, element] } })}
              />
            </div>
          );
        })}
      </div>
    </>
  );
}

function Generator(): JSX.Element {
  const { edit } = words.value;
  const sizes = Object.keys(SIZES) as (keyof typeof SIZES)[];
  return (
    <div class="stack tight ruled">
      <h3>{edit.generator}</h3>
      <div class="row even">
        <Select
          label={edit.shape}
          options={offeredShapes.value}
          value={shape.value}
          name={(shape) => edit.shapes[shape]}
          onChange={(chosen) => (chosenShape.value = chosen)}
        />
        <Select
          label={edit.size}
          options={sizes}
          value={size.value}
          name={(size) => edit.sizes[size]}
          onChange={(chosen) => (size.value = chosen)}
        />
      </div>
      <div class="row to-bottom">
        <div class="grow">
          <NumberField
            label={edit.seed}
            value={seed.value}
            min={0}
            max={2 ** 32 - 1}
            onChange={(chosen) => (seed.value = chosen)}
          />
        </div>
        <Button look="icon" icon={Dices} label={edit.shuffle} onClick={generateAnother} />
        <Button label={edit.generate} onClick={generateThis} />
      </div>
    </div>
  );
}
