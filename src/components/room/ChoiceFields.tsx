import type { ReactNode } from "react";
import { MAX_CHOICE_LENGTH, MAX_CHOICES } from "../../core/rooms/room";
import { Button } from "../button/Button";
import share from "../share/share.module.css";
import type { Choice, Offer } from "./question-from";
import styles from "./choices.module.css";

interface ChoiceFieldsProps {
  choices: Choice[];
  offers: Offer[];
  onChange(choices: Choice[]): void;
}

/** Each choice has its words and, apart from them, its meaning. */
export function ChoiceFields({ choices, offers, onChange }: ChoiceFieldsProps): ReactNode {
  return (
    <>
      {choices.map(({ text, offer }, index) => (
        <div key={index} className={styles.choice} role="group" aria-label={`Choice ${index + 1}`}>
          <label className={share.field}>
            <span>Choice {index + 1}</span>
            <input
              value={text}
              maxLength={MAX_CHOICE_LENGTH}
              onChange={({ target }) => onChange(choices.with(index, { text: target.value, offer }))}
            />
          </label>
          <label className={share.field}>
            <span>Right if</span>
            <select
              className="bb-select"
              title={offer?.condition}
              value={offer ? offers.indexOf(offer) : -1}
              onChange={({ target }) =>
                onChange(choices.with(index, { text, offer: offers[Number(target.value)] }))
              }
            >
              {offers.map(({ condition }, place) => (
                <option key={place} value={place}>
                  {condition}
                </option>
              ))}
              <option value={-1}>(never marked)</option>
            </select>
          </label>
          <Button quiet onClick={() => onChange(choices.toSpliced(index, 1))}>
            Remove
          </Button>
        </div>
      ))}
      <div>
        <Button
          quiet
          disabled={choices.length >= MAX_CHOICES}
          onClick={() => onChange([...choices, { text: "" }])}
        >
          Add a choice
        </Button>
      </div>
    </>
  );
}
